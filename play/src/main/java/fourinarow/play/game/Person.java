package fourinarow.play.game;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import java.util.Optional;

/**
 * One of two who share a screen.
 *
 * @param name empty if they gave none
 * @param face borrowed from a rung
 * @param warned whether they get the danger ring, as against Easy
 * @param number 1 or 2 where nothing else tells the two apart, and otherwise 0
 */
public record Person(String name, Optional<Rung> face, boolean warned, int number) {
    public Person(String name, Optional<Rung> face, boolean warned) {
        this(name, face, warned, 0);
    }

    public static Person called(String name) {
        return new Person(name, Optional.empty(), false);
    }

    /** A name, unless it is empty or would pass for the page's word for its own player, {@code you}. */
    public static Optional<String> friendsName(String name, String you) {
        return name.isEmpty() || name.equals(you) ? Optional.empty() : Optional.of(name);
    }

    /** Goes through all the faces, and then to none. */
    public Person withNextFace() {
        int next = face.map(Rung::number).orElse(0);
        return new Person(
                name, next < Rung.values().length ? Optional.of(Rung.values()[next]) : Optional.empty(), warned);
    }

    Person numbered(int which) {
        return new Person("", face, warned, which);
    }

    /** What tells them from another of the same name. */
    String mark() {
        return name + "#"
                + (number > 0 ? Integer.toString(number) : face.map(Slugs::of).orElse(""));
    }

    JsonObject json() {
        JsonObject json = new JsonObject().add("name", name).add("warned", warned);
        face.ifPresent(rung -> json.add("face", Slugs.of(rung)));
        return number == 0 ? json : json.add("number", number);
    }

    /** A result has only the name. */
    static Person in(Fields game, String side) {
        if (!game.hasObject(side)) {
            return called(game.optionalText(side).orElse(""));
        }
        Fields fields = game.object(side);
        return new Person(
                fields.text("name"),
                fields.optionalChoice("face", Rung.values()),
                fields.flag("warned"),
                fields.count("number"));
    }
}
