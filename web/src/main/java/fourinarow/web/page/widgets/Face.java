package fourinarow.web.page.widgets;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.match.Mood;
import fourinarow.web.page.dom.View;
import java.util.Optional;

/** An opponent's face, with its mood. */
public final class Face {
    private Face() {}

    /** Gives an element a face, or hides it if there is none. */
    public static void show(View host, Optional<Rung> face, Mood mood) {
        host.show(face.isPresent());
        face.ifPresent(rung -> {
            if (host.all("svg").isEmpty()) {
                host.add(View.create("face"));
            }
            host.set("data-mood", mood);
            host.part("animal").set("href", "#" + Slugs.of(rung));
            host.part("mood").set("href", "#" + Slugs.of(mood));
        });
    }

    public static void show(View host, Rung rung) {
        show(host, Optional.of(rung), Mood.CALM);
    }
}
