/** The web server, and the site's files. */
@NullMarked
package fourinarow.app.http;

import org.jspecify.annotations.NullMarked;
