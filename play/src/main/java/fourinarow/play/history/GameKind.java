package fourinarow.play.history;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import java.util.List;
import java.util.Optional;

/** Whom a game is played against. Each kind has a scoreboard of its own. */
public enum GameKind {
    // The rungs come first, in their order. Those that are levels keep the level's name, which saves hold.
    CHICK,
    EASY,
    FROG,
    PIG,
    CAT,
    MEDIUM,
    FOX,
    HARD,
    WOLF,
    TIGER,
    OWL,
    CRAZY,
    TWO_PLAYERS,
    ONLINE;

    private static final List<Rung> RUNGS = List.of(Rung.values());

    public static GameKind against(Rung rung) {
        return values()[rung.ordinal()];
    }

    /** Empty when both sides are people. */
    public Optional<Rung> rung() {
        return ordinal() < RUNGS.size() ? Optional.of(RUNGS.get(ordinal())) : Optional.empty();
    }

    /** A page of the first release sets aside a {@code kind} that it does not know, so it is given the nearest level. */
    public JsonObject addTo(JsonObject json) {
        GameKind known = switch (this) {
            case CHICK, FROG -> EASY;
            case PIG, CAT, FOX -> MEDIUM;
            case WOLF, TIGER, OWL -> HARD;
            default -> this;
        };
        json.add("kind", Slugs.of(known));
        return known == this ? json : json.add("rung", Slugs.of(this));
    }

    public static GameKind in(Fields fields) {
        return fields.choice(fields.has("rung") ? "rung" : "kind", values());
    }
}
