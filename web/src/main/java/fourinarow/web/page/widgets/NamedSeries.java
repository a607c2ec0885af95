package fourinarow.web.page.widgets;

import fourinarow.engine.rules.Replay;
import fourinarow.play.course.Endings;
import fourinarow.play.course.Lesson;
import fourinarow.play.puzzle.Series;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import java.util.Optional;

/** The puzzles that an address names: a lesson, an ending of the repertoire, or a series. */
public final class NamedSeries {
    /** Names one puzzle of them. */
    public static final String ID = "id";

    /** Names a step of a lesson's demonstration, from 1. */
    public static final String STEP = "step";

    private NamedSeries() {}

    public static Optional<Series> at(Address address, Page page) {
        String name = address.value();
        if (address.route() == Route.PUZZLES) {
            return Series.named(
                    name,
                    Bundled.puzzles(),
                    page.mistakes(),
                    Browser.today(),
                    page.career().rating().points());
        } else if (name.equals(Endings.WALK)) {
            return Optional.of(Endings.backwards());
        } else if (name.equals(Endings.FINISH)) {
            return address.parameter(ID)
                    .flatMap(Replay::parse)
                    .filter(line -> Bundled.repertoire().find(line.board()).isPresent())
                    .map(Endings::finish);
        }
        return Bundled.course().find(name).map(Lesson::series);
    }
}
