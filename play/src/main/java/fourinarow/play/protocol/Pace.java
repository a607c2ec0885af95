package fourinarow.play.protocol;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;

/** How much time each player has. */
public enum Pace {
    UNTIMED(0),
    ONE_MINUTE(1),
    THREE_MINUTES(3),
    /** Three minutes, and two seconds more for each move. */
    THREE_PLUS_TWO(3),
    TEN_MINUTES(10),
    /** The clock is full again after each move. */
    DAY_A_MOVE(24 * 60);

    private final int minutes;

    Pace(int minutes) {
        this.minutes = minutes;
    }

    public int minutes() {
        return minutes;
    }

    public int millis() {
        return minutes * 60_000;
    }

    /** The seconds that each move adds. */
    public int increment() {
        return this == THREE_PLUS_TWO ? 2 : 0;
    }

    /** Whether both players must stay at the board. */
    public boolean isLive() {
        return this != UNTIMED && this != DAY_A_MOVE;
    }

    /** The increment has a field of its own, so that a reader who knows of none still knows the pace. */
    public JsonObject addTo(JsonObject json) {
        return this == THREE_PLUS_TWO
                ? THREE_MINUTES.addTo(json).add("increment", increment())
                : json.add("pace", Slugs.of(this));
    }

    public static Pace in(Fields fields) {
        int minutes = fields.optionalChoice("pace", values()).orElse(UNTIMED).minutes;
        for (Pace pace : values()) {
            if (pace.minutes == minutes && pace.increment() == fields.count("increment")) {
                return pace;
            }
        }
        throw new IllegalArgumentException();
    }
}
