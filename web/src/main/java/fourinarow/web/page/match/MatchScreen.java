package fourinarow.web.page.match;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.Slugs;
import fourinarow.play.board.BoardWords;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchSession;
import fourinarow.play.match.MatchState;
import fourinarow.play.match.MatchWords;
import fourinarow.web.page.board.PlayableBoard;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.frame.Sound;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A game being played: gestures go to the referee, and whatever comes of them is drawn. */
final class MatchScreen {
    private static final int REPLY_MILLIS = 400;

    private final Page page;
    private final MatchSession referee;
    private final Screen screen;
    private final PlayableBoard board;
    private final Prompt prompt;
    private final ResultsCard results;
    private final List<Runnable> drawing = List.of(this::drawBoard, this::drawWords, this::carryOn);
    private final Runnable count;
    private Game drawn;
    private Optional<MoveQuestion> asked = Optional.empty();

    private MatchScreen(Page page, Screen screen, MatchSession referee) {
        this.page = page;
        this.referee = referee;
        this.screen = screen;
        board = new PlayableBoard(page, screen, column -> apply(table -> table.drop(column)));
        prompt = new Prompt(page, screen.part("prompt"));
        results = new ResultsCard(page, screen);
        count = new Scoreboard(page, screen, match().kind())::draw;
        drawn = match().game();
    }

    static void open(Page page, Home home, MatchSession referee) {
        Screen.open(page, "match", screen -> new MatchScreen(page, screen, referee).start(home));
    }

    private void start(Home home) {
        screen.tag(MatchWords.kind(match().kind()));
        screen.part("undo").onPress(() -> apply(MatchState::undo));
        screen.part("undo-ending").onPress(() -> apply(MatchState::undo));
        screen.part("hint").show(match().kind().level().isPresent()).onPress(this::hint);
        screen.part("review").onPress(this::review);
        screen.part("new-game").onPress(home::newGame);
        screen.part("new-game-ending").onPress(home::newGame);
        screen.part("again").onPress(() -> home.play(match().again(Home.newId(), Browser.random())));
        screen.onRefresh(this::refresh);
        board.focus();
        page.announce(MatchWords.announcement(drawn, match()));
        refresh();
    }

    private Match match() {
        return referee.table().match();
    }

    private void apply(UnaryOperator<MatchState> gesture) {
        referee.apply(gesture);
        drawing.forEach(screen::soon);
    }

    private void hint() {
        apply(MatchState::toggleHint);
        board.focus();
    }

    /** A practice game has no result to open, and an ending reached with Undo is not the one that was recorded. */
    private void review() {
        Match match = match();
        boolean recorded = page.results()
                .find(match.id())
                .filter(result -> result.moves().equals(match.game().toString()))
                .isPresent();
        String player = match.kind().level().isPresent() ? "&as=" + Slugs.of(match.side()) : "";
        Route.go(recorded ? Route.REVIEW.link(match.id()) : Route.REVIEW.link(match.game()) + player);
    }

    private void refresh() {
        referee.refresh(Screen.isPaused());
        screen.soon(count);
        drawing.forEach(screen::soon);
    }

    private void drawBoard() {
        board.show(referee.table().scene(), match().awaitsPlayer());
    }

    private void drawWords() {
        Match match = match();
        ScoreLine.draw(screen, match.game().position(), !match.isOver(), side -> MatchWords.player(match, side));
        prompt.draw(referee.table());
        screen.part("hint").enable(referee.table().canHint());
        screen.part("undo").enable(match.canUndo());
    }

    private void carryOn() {
        Match match = match();
        boolean changed = !match.game().equals(drawn);
        if (changed) {
            page.announce(MatchWords.announcement(drawn, match));
        }
        if (match.isOver()) {
            showResults(match, changed);
        } else if (drawn.position().isOver()) {
            results.hide();
            board.focus();
        }
        drawn = match.game();
        ask();
    }

    private void showResults(Match match, boolean justEnded) {
        results.write(
                MatchWords.headline(match),
                BoardWords.ending(match.game()),
                MatchWords.footnote(match, page.results().find(match.id())));
        screen.soon(count);
        results.show(sound(match), justEnded);
    }

    private static Sound sound(Match match) {
        Outcome outcome = match.game().position().outcome().orElseThrow();
        return outcome.winner()
                .map(winner -> match.isComputer(winner) ? Sound.LOSS : Sound.WIN)
                .orElse(Sound.DRAW);
    }

    private void ask() {
        Optional<HintQuestion> hint = referee.table().wantedHint();
        if (hint.isPresent()) {
            page.ask(hint.get(), answer -> apply(table -> table.advise(hint.get(), answer)));
        } else {
            askForMove();
        }
    }

    private void askForMove() {
        Optional<MoveQuestion> wanted = referee.table().wantedMove();
        if (wanted.equals(asked)) {
            return;
        }
        asked = wanted;
        page.askNothing();
        wanted.ifPresent(question -> {
            long due = Browser.now() + REPLY_MILLIS;
            page.ask(question, column -> screen.after((int) (due - Browser.now()), () -> reply(question, column)));
        });
    }

    private void reply(MoveQuestion question, Column column) {
        // If the referee only catches up with another tab, the same question may have to be asked again.
        asked = asked.filter(other -> !other.equals(question));
        apply(table -> table.reply(question, column));
    }
}
