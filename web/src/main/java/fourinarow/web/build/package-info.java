/** Runs during the build, to put the site together. */
@NullMarked
package fourinarow.web.build;

import org.jspecify.annotations.NullMarked;
