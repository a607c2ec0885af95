/** Users' files: their structure first, and then each cell or value goes to the engine's reader. */
@NullMarked
package fourinarow.app.input;

import org.jspecify.annotations.NullMarked;
