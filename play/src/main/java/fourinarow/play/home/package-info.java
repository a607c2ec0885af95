/** What the first screen joins: the games on this device and those online. */
@NullMarked
package fourinarow.play.home;

import org.jspecify.annotations.NullMarked;
