/** How often, and how much, one sender may ask for. */
@NullMarked
package fourinarow.app.online.quota;

import org.jspecify.annotations.NullMarked;
