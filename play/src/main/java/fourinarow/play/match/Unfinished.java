package fourinarow.play.match;

import fourinarow.play.game.Mode;
import fourinarow.play.online.Pass;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The games that the set-up panel can go back to. Each mode keeps its own, and practice games are kept apart, so that
 * starting one kind of game never costs another.
 *
 * @param online the latest unfinished online game, on a site that has a server
 */
public record Unfinished(List<Matches.Saved> here, Optional<Pass> online) {
    public static Unfinished of(Matches matches, Optional<Pass> online) {
        return new Unfinished(matches.unfinished(), online);
    }

    /** Present if Continue opens the online game: in its own mode, or for want of any other real game. */
    public Optional<Pass> onlineToContinue(Mode mode) {
        return online.filter(pass ->
                mode == Mode.ONLINE || first(match -> !match.isPractice()).isEmpty());
    }

    /** What Continue opens otherwise: the mode's own game, else any real one, else a practice game. */
    public Optional<Match> toContinue(Mode mode) {
        return first(match -> !match.isPractice() && match.players().mode() == mode && match.canUndo())
                .or(() -> first(match -> !match.isPractice() && match.canUndo()))
                .or(() -> ofMode(mode))
                .or(() -> first(match -> !match.isPractice()))
                .or(this::practice);
    }

    public Optional<Match> practice() {
        return first(Match::isPractice);
    }

    /** The game that a new one takes the place of. */
    public Optional<Match> givenUpFor(Match next) {
        return next.isPractice() ? practice() : ofMode(next.players().mode());
    }

    private Optional<Match> ofMode(Mode mode) {
        return first(match -> !match.isPractice() && match.players().mode() == mode);
    }

    private Optional<Match> first(Predicate<Match> fits) {
        return here.stream().map(Matches.Saved::match).filter(fits).findFirst();
    }
}
