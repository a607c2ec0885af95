/** Works out what Red must remember to beat perfect play. */
@NullMarked
package fourinarow.app.dev.repertoire;

import org.jspecify.annotations.NullMarked;
