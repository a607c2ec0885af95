/** What the browser lends the page: storage, sound, the worker, the socket and the offline copy. */
@NullMarked
package fourinarow.web.page.platform;

import org.jspecify.annotations.NullMarked;
