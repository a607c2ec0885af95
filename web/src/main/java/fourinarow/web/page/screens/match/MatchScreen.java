package fourinarow.web.page.screens.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.Slugs;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Step;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.ladder.Career;
import fourinarow.play.ladder.LadderWords;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchSession;
import fourinarow.play.match.MatchState;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Mood;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Sound;
import fourinarow.web.page.widgets.Face;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.ResultsCard;
import fourinarow.web.page.widgets.ScoreLine;
import fourinarow.web.page.widgets.Scoreboard;
import fourinarow.web.page.widgets.Stars;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A game being played at this screen. */
final class MatchScreen extends Screen {
    private static final int REPLY_MILLIS = 400;

    private final MatchSession session;
    private final PlayableBoard board;
    private final Pager pager = new Pager(this);
    private final ResultsCard results;
    private final Scoreboard scoreboard;
    private Game told;
    private Optional<MoveQuestion> asked = Optional.empty();

    MatchScreen(Page page, Home home, MatchSession session, Game cleared) {
        super(page, "match");
        this.session = session;
        board = new PlayableBoard(this, this::drop);
        results = new ResultsCard(this);
        scoreboard = new Scoreboard(this, match().players());
        board.letFall(cleared);
        part("undo").onPress(() -> apply(MatchState::undo));
        part("undo-ending").onPress(() -> apply(MatchState::undo));
        part("hint").show(match().players().computer().isPresent()).onPress(this::hint);
        part("review").onPress(this::review);
        part("new-game").onPress(home::showPanel);
        part("new-game-ending").onPress(home::showPanel);
        part("again").onPress(() -> home.start(this, again(), match().game(), Optional.empty()));
        part("offer").onPress(() -> home.start(this, offered(), match().game(), Optional.empty()));
        onRefresh(() -> {
            session.refresh(isPaused());
            if (session.isDeleted()) {
                home.showPanel();
            }
        });
        session.refresh(isPaused());
        told = match().game();
        board.focus();
        announce(MatchWords.announcement(told, match()));
    }

    @Override
    protected boolean isPausable() {
        return !match().isOver();
    }

    @Override
    protected Message tag() {
        return match().isPractice() ? say("match.practice-tag") : Message.NONE;
    }

    @Override
    protected void proceed() {
        Match match = match();
        boolean changed = !match.game().equals(told);
        if (changed) {
            announce(MatchWords.announcement(told, match));
        }
        if (match.isOver()) {
            results.end(isTriumph() ? Sound.TRIUMPH : sound(match), changed);
        } else if (told.position().isOver()) {
            results.withdraw();
            board.focus();
        }
        told = match.game();
        page.router().note(Links.match(match));
        page.router().setGame(page.address());
        session.state().wantedHint().ifPresentOrElse(this::askForHint, this::askForMove);
    }

    @Override
    protected void draw() {
        MatchState state = session.state();
        Match match = state.match();
        Step step = pager.show(state.steps());
        board.show(step.scene(), match.awaitsPlayer());
        ScoreLine.draw(this, match.game().position(), !match.isOver(), side -> MatchWords.player(match, side));
        for (Side side : Side.values()) {
            View player = part(Slugs.of(side));
            Face.show(player.part("face"), match.face(side), Mood.of(match, side));
            player.part("level")
                    .text(match.players()
                            .computer()
                            .filter(rung -> match.isComputer(side))
                            .map(PlayerWords::level)
                            .orElse(Message.NONE));
        }
        Prompt.draw(this, state, pager);
        drawAward(match);
        part("hint").enable(state.canHint());
        part("undo").enable(match.canUndo());
        scoreboard.draw();
        root().flag("data-triumph", isTriumph());
        results.draw(
                isTriumph() ? say("match.triumph") : MatchWords.headline(match),
                BoardWords.ending(match.game()),
                isTriumph()
                        ? say("match.triumph-note")
                        : MatchWords.footnote(match, page.results().find(match.id())));
    }

    /** What a game against the computer has earned, and whom it leads to. */
    private void drawAward(Match match) {
        Career career = page.career();
        Optional<Rung> played = match.players().computer().filter(rung -> match.isOver() && !match.isPractice());
        boolean lost = played.isPresent() && sound(match) == Sound.LOSS;
        part("award").show(played.isPresent());
        part("offer").show(played.filter(rung -> rung != career.next()).isPresent());
        part("review").flag("data-primary", lost);
        part("again").flag("data-primary", !lost && part("offer").element().isHidden());
        played.ifPresent(rung -> {
            Optional<Integer> change = career.changeBy(match.id());
            Stars.show(part("stars"), career.stars(rung));
            part("rating").text(change.isPresent() ? LadderWords.rating(career) : Message.NONE);
            part("change")
                    .show(change.isPresent())
                    .flag("data-up", change.orElse(0) > 0)
                    .text(LadderWords.change(change.orElse(0)));
            Face.show(part("offer-face"), career.next());
            part("offer-name").text(LadderWords.offer(career.next(), rung));
        });
    }

    private boolean isTriumph() {
        return match().isOver() && !match().helped() && page.career().isFirstPerfectWin(match().id());
    }

    private Match again() {
        return match().again(Home.newId(), Browser.random());
    }

    private Match offered() {
        return Match.against(
                page.career().next(), match().players().own().orElseThrow(), Home.newId(), Browser.random());
    }

    private Match match() {
        return session.state().match();
    }

    void drop(Column column) {
        apply(state -> state.drop(column));
    }

    private void apply(UnaryOperator<MatchState> gesture) {
        session.apply(gesture);
        update();
    }

    private void hint() {
        if (pager.hasNext()) {
            pager.next();
        } else {
            apply(MatchState::toggleHint);
        }
        board.focus();
    }

    /** A practice game has no result to open, and an ending reached with Undo is not the one that was recorded. */
    private void review() {
        Match match = match();
        boolean recorded = page.results()
                .find(match.id())
                .filter(result -> result.isOf(match.game()))
                .isPresent();

        go(
                recorded
                        ? Route.REVIEW.address(match.id())
                        : Links.review(match.game(), match.start())
                                .withAny("as", match.players().own().map(Slugs::of)));
    }

    private static Sound sound(Match match) {
        Outcome outcome = match.game().position().outcome().orElseThrow();
        return outcome.winner()
                .map(winner -> match.isComputer(winner) ? Sound.LOSS : Sound.WIN)
                .orElse(Sound.DRAW);
    }

    private void askForHint(HintQuestion question) {
        ask(question, answer -> apply(state -> state.advise(question, answer)));
    }

    private void askForMove() {
        Optional<MoveQuestion> wanted = session.state().wantedMove();
        if (wanted.equals(asked)) {
            return;
        }
        asked = wanted;
        page.engine().askNothing();
        wanted.ifPresent(question -> {
            long due = Browser.now() + REPLY_MILLIS;
            ask(question, choice -> after((int) (due - Browser.now()), () -> reply(question, choice)));
        });
    }

    private void reply(MoveQuestion question, Choice choice) {
        // If the session only catches up with another tab, the same question may have to be asked again.
        asked = asked.filter(other -> !other.equals(question));
        apply(state -> state.reply(question, choice));
    }
}
