package fourinarow.play.course;

import fourinarow.play.board.Diagram;
import fourinarow.play.board.Scene;

/**
 * A picture of a lesson.
 *
 * @param diagram read only when it is wanted: the list of lessons draws none
 * @param claims what its sentences take to be true, for a test to check
 */
public record Slide(String diagram, String claims) {
    Scene scene() {
        return Diagram.read(diagram);
    }
}
