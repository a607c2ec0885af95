package fourinarow.play.game;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Who plays a game, as this device sees it. */
public sealed interface Players permits Players.Computer, Players.Online, Pair {
    Mode mode();

    /** The player's colour; empty when two share the screen. */
    Optional<Side> own();

    /** The computer that plays the other colour, if one does. */
    default Optional<Rung> computer() {
        return Optional.empty();
    }

    /** The same, for their next game. */
    default Players again() {
        return this;
    }

    /** Names the one scoreboard that their games count on. */
    String scoreboard();

    /** What a saved game and its result both say of them. */
    default JsonObject addTo(JsonObject json) {
        return json.add("kind", Slugs.of(mode())).add("side", Slugs.of(own().orElse(Side.RED)));
    }

    /** What a result says of them besides. */
    default JsonObject addNamesTo(JsonObject json) {
        return json;
    }

    static Players in(Fields fields) {
        Side side = fields.choice("side", Side.values());
        return switch (fields.text("kind")) {
            case "two-players" ->
                Pair.in(fields.optionalObject("pair").orElse(fields)).toldApart(fields.has("given"));
            case "online" ->
                new Online(
                        side,
                        fields.optionalText(Slugs.of(side)).orElse(""),
                        fields.optionalText(Slugs.of(side.other())).orElse(""));
            default -> new Computer(SavedRung.in(fields, "kind"), side, fields.isSet("perfect"));
        };
    }

    /**
     * The player, who has {@code side}, against the computer.
     *
     * @param perfect whether all of the computer's discs are known to have been best, as the top rung's are until it has to guess
     */
    record Computer(Rung rung, Side side, boolean perfect) implements Players {
        /** Before the first disc. */
        public Computer(Rung rung, Side side) {
            this(rung, side, rung == Rung.ROBOT);
        }

        /** Saves name a level, where the rung has one. Worked out once, since every result asks. */
        private static final List<String> SCOREBOARDS = Stream.of(Rung.values())
                .map(rung -> rung.level().map(Slugs::of).orElseGet(() -> Slugs.of(rung)))
                .toList();

        public static String scoreboard(Rung rung) {
            return SCOREBOARDS.get(rung.ordinal());
        }

        @Override
        public Mode mode() {
            return Mode.COMPUTER;
        }

        @Override
        public Optional<Side> own() {
            return Optional.of(side);
        }

        @Override
        public Optional<Rung> computer() {
            return Optional.of(rung);
        }

        @Override
        public String scoreboard() {
            return scoreboard(rung);
        }

        @Override
        public JsonObject addTo(JsonObject json) {
            SavedRung.addTo(json, "kind", rung).add("side", Slugs.of(side));
            return perfect ? json.add("perfect", true) : json;
        }

        @Override
        public Players again() {
            return new Computer(rung, side);
        }
    }

    /** The player, who has {@code side}, against a friend. Either name may be empty. */
    record Online(Side side, String name, String friend) implements Players {
        @Override
        public Mode mode() {
            return Mode.ONLINE;
        }

        @Override
        public Optional<Side> own() {
            return Optional.of(side);
        }

        @Override
        public String scoreboard() {
            return Slugs.of(Mode.ONLINE);
        }

        @Override
        public JsonObject addNamesTo(JsonObject json) {
            return (name + friend).isEmpty()
                    ? json
                    : json.add("red", nameOf(Side.RED)).add("yellow", nameOf(Side.YELLOW));
        }

        private String nameOf(Side colour) {
            return colour == side ? name : friend;
        }
    }
}
