package fourinarow.play.match;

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
 */
public record Person(String name, Optional<Rung> face, boolean warned) {
    static final Person NOBODY = new Person("", Optional.empty(), false);

    /** Goes through all the faces, and then to none. */
    public Person withNextFace() {
        int next = face.map(Rung::number).orElse(0);
        return new Person(
                name, next < Rung.values().length ? Optional.of(Rung.values()[next]) : Optional.empty(), warned);
    }

    Person named(String newName) {
        return new Person(newName, face, warned);
    }

    JsonObject json() {
        JsonObject json = new JsonObject().add("name", name).add("warned", warned);
        face.ifPresent(rung -> json.add("face", Slugs.of(rung)));
        return json;
    }

    static Person in(Fields fields) {
        Optional<Rung> face = fields.optionalChoice("face", Rung.values());
        return new Person(fields.text("name"), face, fields.flag("warned"));
    }
}
