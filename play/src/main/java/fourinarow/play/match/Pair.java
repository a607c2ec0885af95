package fourinarow.play.match;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.play.Fields;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.List;

/** Who has which colour, when two share a screen. */
public record Pair(Person red, Person yellow) {
    public static final Pair NOBODY = new Pair(Person.NOBODY, Person.NOBODY);

    /** The two who were last set up. */
    public static final Format<Pair> FORMAT = new Format<>("pair", Pair::json, (id, fields) -> in(fields));

    private static final String ID = "last";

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

    /** Red's and Yellow's; empty unless they tell the two apart. */
    public List<String> names() {
        return red.name().equals(yellow.name()) ? List.of() : List.of(red.name(), yellow.name());
    }

    Pair swapped() {
        return new Pair(yellow, red);
    }

    JsonObject json() {
        return new JsonObject().add("red", red.json()).add("yellow", yellow.json());
    }

    static Pair in(Fields fields) {
        return new Pair(Person.in(fields.object("red")), Person.in(fields.object("yellow")));
    }
}
