package fourinarow.web.page.widgets;

import fourinarow.play.course.Course;
import fourinarow.play.course.Repertoire;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.web.page.dom.View;
import org.jspecify.annotations.Nullable;

/** The data that comes with the page. Each is read when it is first wanted. */
public final class Bundled {
    private static @Nullable Catalogue puzzles;
    private static @Nullable Course course;
    private static @Nullable Repertoire repertoire;

    private Bundled() {}

    public static Catalogue puzzles() {
        puzzles = puzzles == null ? Catalogue.read(View.create("catalogue").text()) : puzzles;
        return puzzles;
    }

    public static Course course() {
        course = course == null ? Course.read(View.create("lessons").text()) : course;
        return course;
    }

    public static Repertoire repertoire() {
        repertoire =
                repertoire == null ? new Repertoire(View.create("repertoire").text()) : repertoire;
        return repertoire;
    }
}
