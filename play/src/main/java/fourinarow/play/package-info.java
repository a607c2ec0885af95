/** The app as plain Java, one package a feature. */
@NullMarked
package fourinarow.play;

import org.jspecify.annotations.NullMarked;
