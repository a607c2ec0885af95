/** Works out what Red must remember to beat perfect play. */
@NullMarked
package fourinarow.tools.repertoire;

import org.jspecify.annotations.NullMarked;
