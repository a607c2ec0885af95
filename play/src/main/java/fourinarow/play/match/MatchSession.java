package fourinarow.play.match;

import java.util.Optional;
import java.util.function.UnaryOperator;

/** Keeps one tab's table in step with the saved game, which another tab may be playing too. */
public final class MatchSession {
    private final Matches matches;
    private MatchState table;
    /** Whether this tab knows of the game's first ending, which Undo may have left behind. */
    private boolean knowsEnding;

    public MatchSession(Matches matches, Match match) {
        this.matches = matches;
        this.table = MatchState.of(match);
        this.knowsEnding = matches.firstEnding(match).isPresent();
    }

    public MatchState table() {
        return table;
    }

    /** Applies a gesture and saves. A gesture made on a board that was out of date only brings it up to date. */
    public void apply(UnaryOperator<MatchState> gesture) {
        if (catchUp()) {
            return;
        }
        Match before = table.match();
        table = gesture.apply(table);
        if (!table.match().equals(before)) {
            matches.save(table.match());
            knowsEnding |= table.match().isOver();
        }
    }

    public void refresh(boolean paused) {
        catchUp();
        table = table.pause(paused);
    }

    private boolean catchUp() {
        // Another tab may have finished the game and cleared it away, leaving only its result.
        Optional<Match> ending = knowsEnding ? Optional.empty() : matches.firstEnding(table.match());
        knowsEnding |= ending.isPresent();
        Match saved = matches.find(table.match().id()).orElse(ending.orElse(table.match()));
        boolean stale = !saved.equals(table.match());
        if (stale) {
            table = table.with(saved);
        }
        return stale;
    }
}
