/** The app as plain Java, one package a feature. Here: how saves and messages are spelt and read. */
@NullMarked
package fourinarow.play;

import org.jspecify.annotations.NullMarked;
