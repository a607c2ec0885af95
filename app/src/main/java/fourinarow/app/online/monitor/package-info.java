/** What the server tells whoever runs it. */
@NullMarked
package fourinarow.app.online.monitor;

import org.jspecify.annotations.NullMarked;
