/** Judges positions and moves exactly, and gives the reasons that it can prove. */
@NullMarked
package fourinarow.engine.coach;

import org.jspecify.annotations.NullMarked;
