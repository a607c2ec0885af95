package fourinarow.play.game;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;

/** Two who share a screen, by their colours in one game. Their score follows them when they swap. */
public record Pair(Person red, Person yellow) implements Players {
    public static final Pair NOBODY = new Pair(Person.called(""), Person.called(""));

    /** The two who were last set up. */
    public static final Format<Pair> FORMAT = new Format<>("pair", Pair::json, (id, fields) -> in(fields));

    private static final String ID = "last";

    /** Saves may have a number as a name, in the language that the page then had. */
    private static final List<String> WORDS_FOR_PLAYER =
            List.of("Player ", "Spieler ", "Jugador ", "Joueur ", "Jogador ", "プレイヤー", "玩家", "اللاعب ");

    public static Pair in(Store store) {
        return store.read(FORMAT, ID).orElse(NOBODY);
    }

    public void save(Store store) {
        store.write(FORMAT, ID, this);
    }

    public Person of(Side side) {
        return side == Side.RED ? red : yellow;
    }

    public Pair with(Side side, Person person) {
        return side == Side.RED ? new Pair(person, yellow) : new Pair(red, person);
    }

    public Pair swapped() {
        return new Pair(yellow, red);
    }

    /** Numbers two who will swap colours, unless a name or a face tells them apart. A fair start always swaps them. */
    public Pair toldApart(boolean fairStart) {
        if (fairStart && swapped().hasNumbersAsNames()) {
            return new Pair(red.numbered(2), yellow.numbered(1));
        }
        boolean alike = id(Side.RED).equals(id(Side.YELLOW));
        boolean needsNumbers = fairStart ? alike || hasNumbersAsNames() : alike && !red.equals(yellow);
        return needsNumbers ? new Pair(red.numbered(1), yellow.numbered(2)) : this;
    }

    /** The colour of the one whom their scoreboard names first. Two who are alike are scored by colour. */
    public Side first() {
        return id(Side.RED).compareTo(id(Side.YELLOW)) <= 0 ? Side.RED : Side.YELLOW;
    }

    @Override
    public Players again() {
        return swapped();
    }

    @Override
    public Mode mode() {
        return Mode.TWO_PLAYERS;
    }

    @Override
    public Optional<Side> own() {
        return Optional.empty();
    }

    @Override
    public String scoreboard() {
        return Slugs.of(mode()) + "." + Json.array(id(first()), id(first().other()));
    }

    @Override
    public JsonObject addNamesTo(JsonObject json) {
        if (namesDiffer()) {
            return json.add("red", red.name()).add("yellow", yellow.name());
        }
        return equals(NOBODY) ? json : json.add("pair", json());
    }

    public JsonObject json() {
        return new JsonObject().add("red", red.json()).add("yellow", yellow.json());
    }

    static Pair in(Fields fields) {
        return new Pair(Person.in(fields, "red"), Person.in(fields, "yellow"));
    }

    private String id(Side side) {
        return namesDiffer() ? of(side).name() : of(side).mark();
    }

    private boolean namesDiffer() {
        return !red.name().equals(yellow.name());
    }

    private boolean hasNumbersAsNames() {
        return WORDS_FOR_PLAYER.stream()
                .anyMatch(word -> red.name().equals(word + 1) && yellow.name().equals(word + 2));
    }
}
