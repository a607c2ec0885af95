package fourinarow.web.page.screens.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.messages.ClockFace;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Attempt.Stage;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleRun;
import fourinarow.play.puzzle.PuzzleRuns;
import fourinarow.play.puzzle.PuzzleSteps;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.RunWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Sound;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Autoplay;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.List;
import java.util.Optional;

/** A puzzle run in play. It moves on by itself, and keeps its explanations for the end. */
final class RunScreen extends Screen {
    private static final int REPLY_MILLIS = 450;
    private static final int SEEN_MILLIS = 1200;
    /** A slip has a sentence to read. */
    private static final int READ_MILLIS = 2200;

    private static final int SOUND_MILLIS = 350;
    private static final int LOW_MILLIS = 20_000;

    private final PuzzleRuns runs;
    private final PlayableBoard board = new PlayableBoard(this, this::drop);
    private final Autoplay<Attempt> reply = new Autoplay<>(this, this::become);
    private final Autoplay<Attempt> moveOn = new Autoplay<>(this, decided -> takeUp());
    private PuzzleRun run;
    private Attempt attempt;
    private Replay drawn;
    private boolean marked;
    private boolean warned;

    RunScreen(Page page, PuzzleRuns runs, PuzzleRun run, Puzzle inHand) {
        super(page, "run");
        this.runs = runs;
        this.run = run;
        attempt = Attempt.at(inHand);
        drawn = inHand.game();
        part("stop").onPress(() -> {
            runs.stop(run.id());
            page.router().reopen();
        });
        part("clock").show(run.timed());
        if (run.timed()) {
            tick();
        }
        onRefresh(this::catchUp);
        board.focus();
    }

    @Override
    protected Message tag() {
        return say("run.title");
    }

    @Override
    protected void proceed() {
        Optional<PuzzleRun.Showing> showing = PuzzleRuns.showing(attempt);
        if (showing.isPresent() && !marked) {
            marked = true;
            runs.note(run.id(), attempt);
            run = runs.find(run.id()).orElse(run);
            page.sounds().play(showing.get() == PuzzleRun.Showing.SOLVED ? Sound.WIN : Sound.REFUSAL, SOUND_MILLIS);
        }
        Asker.ask(this, attempt.answers(), marked ? List.of() : attempt.wanted());
        reply.schedule(attempt.next(), REPLY_MILLIS);
        moveOn.schedule(
                showing.map(decided -> attempt),
                showing.equals(Optional.of(PuzzleRun.Showing.SOLVED)) ? SEEN_MILLIS : READ_MILLIS);
    }

    @Override
    protected void draw() {
        Message headline = PuzzleWords.headline(attempt);
        root().set("data-stage", attempt.stage());
        board.show(PuzzleSteps.board(attempt), attempt.stage() == Stage.CHOOSING);
        part("token").set("data-side", attempt.puzzle().side());
        part("score").text(RunWords.score(run));
        List<View> crosses =
                part("slips").set("aria-label", RunWords.slips(run)).all("svg");
        for (int i = 0; i < crosses.size(); i++) {
            crosses.get(i).flag("data-made", i < run.slips());
        }
        part("clock").text(ClockFace.of(run.millisLeft(Browser.now()))).flag("data-low", warned);
        part("headline").text(headline);
        part("text").text(RunWords.advice(attempt));
        announce(PuzzleWords.dropped(drawn, attempt.game()));
        narrate(headline.asSentence().then(marked ? standing().asSentence() : RunWords.advice(attempt)));
        drawn = attempt.game();
    }

    private Message standing() {
        return attempt.stage() == Stage.SOLVED ? RunWords.score(run) : RunWords.slips(run);
    }

    /** Shows the puzzle that the saved run has in hand, or else how the run went. */
    private void takeUp() {
        run = runs.find(run.id()).orElse(run);
        runs.inHand(run)
                .ifPresentOrElse(
                        puzzle -> {
                            marked = false;
                            drawn = puzzle.game();
                            become(Attempt.at(puzzle));
                        },
                        page.router()::reopen);
    }

    /** The clock or another tab may have taken the puzzle away. */
    private void catchUp() {
        if (!marked && !runs.find(run.id()).flatMap(runs::inHand).equals(Optional.of(attempt.puzzle()))) {
            takeUp();
        }
    }

    private void tick() {
        int left = run.millisLeft(Browser.now());
        if (left > 0) {
            if (left <= LOW_MILLIS && !warned) {
                warned = true;
                page.sounds().play(Sound.LOW_TIME, 0);
                announce(ClockFace.warning(left));
            }
            after(ClockFace.untilTick(left), () -> {
                refresh();
                tick();
            });
        }
    }

    private void drop(Move column) {
        become(attempt.drop(column));
    }

    private void become(Attempt next) {
        attempt = next;
        update();
    }
}
