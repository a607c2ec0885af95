package fourinarow.play.game;

import java.util.Optional;
import java.util.stream.Stream;

/** A skin for the frame and the page. Its colours are in the stylesheet. */
public enum Look {
    CLASSIC(0),
    CONTRAST(0),
    MEADOW(4),
    WALNUT(10),
    SUNSET(16),
    STARRY(24);

    private final int stars;

    Look(int stars) {
        this.stars = stars;
    }

    /** How many earn it. */
    public int stars() {
        return stars;
    }

    /** The first that so many stars have not earned. */
    public static Optional<Look> after(int stars) {
        return Stream.of(values()).filter(look -> look.stars > stars).findFirst();
    }
}
