package fourinarow.web.page.screens.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.Slugs;
import fourinarow.play.board.Step;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.game.RulesWords;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchSession;
import fourinarow.play.match.MatchState;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Mood;
import fourinarow.play.match.Voice;
import fourinarow.play.messages.Message;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Face;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.RulesCard;
import fourinarow.web.page.widgets.ScoreLine;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A game being played at this screen. */
final class MatchScreen extends Screen {
    private static final int REPLY_MILLIS = 400;

    private final MatchSession session;
    private final PlayableBoard board;
    private final Pager pager = new Pager(this);
    private final MatchResults results;
    private Replay told;
    private Message heard = Message.NONE;
    private Optional<MoveQuestion> asked = Optional.empty();

    MatchScreen(Page page, Home home, MatchSession session, Replay cleared) {
        super(page, "match");
        this.session = session;
        board = new PlayableBoard(this, match().rules(), this::drop);
        results = new MatchResults(this, home, this::match);
        board.letFall(cleared);
        part("undo").onPress(() -> apply(MatchState::undo));
        part("undo-ending").onPress(() -> apply(MatchState::undo));
        part("hint").show(match().players().computer().isPresent()).onPress(this::hint);

        part("new-game").onPress(home::showPanel);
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
        RulesCard.showOnce(this, match().rules());
    }

    @Override
    protected boolean isPausable() {
        return !match().isOver();
    }

    @Override
    protected Message tag() {
        return match().isPractice() ? say("match.practice-tag") : RulesWords.tag(match().rules());
    }

    @Override
    protected void proceed() {
        Match match = match();
        boolean changed = !match.game().equals(told);
        if (changed) {
            announce(MatchWords.announcement(told, match));
        }
        if (match.isOver()) {
            results.end(changed);
        } else {
            if (told.board().isOver()) {
                results.withdraw();
                board.focus();
            }
            session.state().wantedHint().ifPresentOrElse(this::askForHint, this::askForMove);
        }
        told = match.game();
        page.router().note(Links.match(match));
        page.router().setGame(page.address());
    }

    @Override
    protected void draw() {
        MatchState state = session.state();
        Match match = state.match();
        Step step = pager.show(state.steps());
        board.show(step.scene(), match.awaitsPlayer());
        ScoreLine.draw(this, match.game().board(), !match.isOver(), side -> MatchWords.player(match, side));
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
        drawRemark(state);
        part("hint").enable(state.canHint());
        part("undo").enable(match.canUndo());
        results.draw();
    }

    /** A hint or a warning has the floor. */
    private void drawRemark(MatchState state) {
        Match match = state.match();
        boolean free = Settings.in(page.store()).voices()
                && !state.wantsHint()
                && MatchWords.dangers(match).isNone();
        Message remark = free ? Voice.remark(match) : Message.NONE;
        part("remark")
                .text(match.isOver() ? Message.NONE : remark)
                .set("data-side", match.players().own().map(Side::other).orElse(Side.RED));
        part("last-words").text(match.isOver() ? remark : Message.NONE);
        if (!remark.isNone() && !remark.equals(heard)) {
            heard = remark;
            announce(say("room.says")
                    .with("who", PlayerWords.name(match.players().computer().orElseThrow()))
                    .with("words", remark));
        }
    }

    private Match match() {
        return session.state().match();
    }

    void drop(Move column) {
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
