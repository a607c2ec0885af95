package fourinarow.play.game;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;

/** Saves name an opponent by its level. One that is no level has the nearest, and a {@code rung} besides. */
public final class SavedRung {
    private SavedRung() {}

    public static JsonObject addTo(JsonObject json, String levelField, Rung rung) {
        json.add(levelField, Slugs.of(nearestLevel(rung)));
        return rung.level().isPresent() ? json : json.add("rung", Slugs.of(rung));
    }

    public static Rung in(Fields fields, String levelField) {
        return fields.optionalChoice("rung", Rung.values())
                .orElseGet(() -> Rung.of(fields.choice(levelField, Level.values())));
    }

    private static Level nearestLevel(Rung rung) {
        return switch (rung) {
            case CHICK, BUNNY, FROG -> Level.EASY;
            case PIG, CAT, PANDA, FOX -> Level.MEDIUM;
            case BEAR, WOLF, TIGER, OWL -> Level.HARD;
            case ROBOT -> Level.CRAZY;
        };
    }
}
