package fourinarow.web.page.widgets;

import fourinarow.play.course.Course;
import fourinarow.play.course.Purposes;
import fourinarow.play.course.Repertoire;
import fourinarow.play.course.YellowStudy;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.study.Misreading;
import fourinarow.play.study.Study;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** The data that comes with the game, after the first screen. Each part is read when it is first wanted. */
public final class Bundled {
    private static @Nullable JSObject files;
    private static @Nullable Catalogue puzzles;
    private static @Nullable Course course;
    private static @Nullable Repertoire repertoire;

    private Bundled() {}

    /** Does nothing once it has come. */
    public static void load(Runnable loaded, Runnable failed) {
        if (!isLoaded()) {
            Browser.fetchJson(
                    "data.json",
                    json -> {
                        files = json;
                        loaded.run();
                    },
                    failed);
        }
    }

    /** Until it is, the other methods throw. */
    public static boolean isLoaded() {
        return files != null;
    }

    public static Catalogue puzzles() {
        puzzles = puzzles == null ? Catalogue.read(file(Catalogue.RESOURCE)) : puzzles;
        return puzzles;
    }

    public static Course course() {
        course = course == null ? Course.read(file(Course.RESOURCE)) : course;
        return course;
    }

    public static Repertoire repertoire() {
        repertoire = repertoire == null ? new Repertoire(file(Repertoire.RESOURCE)) : repertoire;
        return repertoire;
    }

    public static Purposes purposes() {
        return new Purposes(repertoire(), file(Purposes.RESOURCE));
    }

    public static Study yellow() throws Misreading {
        return YellowStudy.read(file(YellowStudy.RESOURCE), Words::of);
    }

    private static String file(String name) {
        return field(Objects.requireNonNull(files), name);
    }

    @JSBody(
            params = {"json", "name"},
            script = "return json[name];")
    private static native String field(JSObject json, String name);
}
