package fourinarow.play.match;

import java.util.Optional;
import java.util.function.UnaryOperator;

/** Keeps one tab's state in step with the saved game, which another tab may be playing too. */
public final class MatchSession {
    private final Matches matches;
    private MatchState state;
    /** Whether this tab knows of the game's first ending, which Undo may have left behind. */
    private boolean knowsEnding;

    public MatchSession(Matches matches, Match match) {
        this.matches = matches;
        this.state = MatchState.of(match);
        this.knowsEnding = matches.firstEnding(match).isPresent();
    }

    public MatchState state() {
        return state;
    }

    /** Whether the game is over, and its result has been deleted since. */
    public boolean isDeleted() {
        Match match = state.match();
        return match.isOver()
                && !match.isPractice()
                && matches.firstEnding(match).isEmpty();
    }

    /** Applies a gesture and saves. A gesture made on a board that was out of date only brings it up to date. */
    public void apply(UnaryOperator<MatchState> gesture) {
        if (catchUp()) {
            return;
        }
        Match before = state.match();
        state = gesture.apply(state);
        if (!state.match().equals(before)) {
            matches.save(state.match());
            knowsEnding |= state.match().isOver();
        }
    }

    public void refresh(boolean paused) {
        catchUp();
        state = state.pause(paused);
    }

    private boolean catchUp() {
        // Another tab may have finished the game and cleared it away, leaving only its result.
        Optional<Match> ending = knowsEnding ? Optional.empty() : matches.firstEnding(state.match());
        knowsEnding |= ending.isPresent();
        Match saved = matches.find(state.match().id()).orElse(ending.orElse(state.match()));
        boolean stale = !saved.equals(state.match());
        if (stale) {
            state = state.with(saved);
        }
        return stale;
    }
}
