package fourinarow.web.page.screens.learn;

import fourinarow.engine.rules.Move;
import fourinarow.play.board.Step;
import fourinarow.play.course.CourseWords;
import fourinarow.play.course.Trainer;
import fourinarow.play.course.TrainerIntro;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.Tile;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How the win against perfect play goes, and how much of each branch is known. */
public final class TrainerMapScreen extends Screen {
    static final String MAP = "map";
    static final String TODAY = "today";

    private final Trainer trainer = new Trainer(Bundled.repertoire(), page.recall());
    private final List<Step> steps = TrainerIntro.steps();
    private final PlayableBoard board = new PlayableBoard(this, column -> {});
    private final Pager pager = new Pager(this).withArrows(() -> true);
    private final Map<Move, View> tiles = new HashMap<>();

    private TrainerMapScreen(Page page) {
        super(page, "trainer-map");
        if (hasBegun(page)) {
            pager.openAtEnd();
        }
        part("train").onPress(() -> go(Route.TRAINER.address(TODAY)));
    }

    /** The map, if it is asked for or the player is new to the trainer; or else a line. */
    public static Screen open(Page page) {
        String named = page.address().value();
        if (named.equals(Links.LINES) || named.equals(Links.EXERCISE)) {
            return StudyTrainerScreen.open(page);
        }
        return named.equals(MAP) || (named.isEmpty() && !hasBegun(page))
                ? new TrainerMapScreen(page)
                : new RepertoireScreen(page);
    }

    private static boolean hasBegun(Page page) {
        return Bundled.repertoire().moves().stream()
                .anyMatch(entry -> !page.recall().isNew(entry.id()));
    }

    @Override
    protected void draw() {
        Step step = pager.show(steps);
        board.show(step.scene(), false);
        part("headline").text(step.headline());
        part("text").text(step.text());
        part("train").show(!pager.hasNext()).text(CourseWords.onward(trainer));
        Bundled.repertoire()
                .branches()
                .forEach((parting, moves) -> Tile.show(
                        tiles.computeIfAbsent(
                                parting,
                                none -> Tile.add(
                                        part("branches"),
                                        Route.TRAINER.address(parting.toString()),
                                        CourseWords.branch(parting))),
                        CourseWords.branchStanding(trainer, parting, moves),
                        trainer.known(moves),
                        moves.size()));
        narrate(pager.spoken());
    }
}
