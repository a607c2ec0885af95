package fourinarow.play.ladder;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.Look;
import fourinarow.play.history.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * What the latest game against the computer has earned, and where it leads.
 *
 * @param career has that game as its last
 */
public record Sequel(Career career, Result game, Rung rung) {
    private static final int QUICK_WIN_MOVES = 14;
    private static final int WINS_FOR_A_JUMP = 3;
    private static final int RUNGS_JUMPED = 2;
    private static final int LOSSES_FOR_HELP = 2;
    private static final int LOSSES_LOOKED_AT = 3;

    /** Empty unless this ending is the one that counted, and no game has been played since. */
    public static Optional<Sequel> of(Career career, Optional<Result> ending) {
        List<Result> games = career.games();
        return ending.filter(
                        game -> !games.isEmpty() && games.get(games.size() - 1).equals(game))
                .flatMap(game -> game.players().computer().map(rung -> new Sequel(career, game, rung)));
    }

    /** After a win, the climb. */
    public Optional<Rung> next() {
        return Optional.of(career.climb()).filter(climb -> game.isWin() && climb != rung);
    }

    /** For a win at the top of the climb that was quick, or at least the third in a row, and had no help. */
    public Optional<Rung> jump() {
        int wins = latest(other -> other.isWin() && !other.helped()).size();
        boolean easy = wins >= WINS_FOR_A_JUMP || (wins > 0 && game.moves().length() <= QUICK_WIN_MOVES);
        return next().filter(climb -> easy && climb == Career.step(rung, 1))
                .map(climb -> Career.step(climb, RUNGS_JUMPED))
                .filter(higher -> higher != career.climb());
    }

    /** Whether the player keeps losing to this opponent. */
    public boolean isStuck() {
        return losses().size() >= LOSSES_FOR_HELP;
    }

    /** The latest losses, to find a lesson in. None at every other one, so that the rung below is offered in turn. */
    public List<Result> lossesToLearnFrom() {
        List<Result> losses = losses();
        boolean lessonsTurn = losses.size() % 2 == 0 || below().isEmpty();
        return isStuck() && lessonsTurn ? losses.subList(0, Math.min(losses.size(), LOSSES_LOOKED_AT)) : List.of();
    }

    public Optional<Rung> below() {
        return Optional.of(Career.step(rung, -1)).filter(lower -> lower != rung);
    }

    /** The look that its stars have earned. */
    public Optional<Look> earned() {
        return Look.after(career.starsBeforeLastGame()).filter(look -> look.stars() <= career.stars());
    }

    public boolean hasOffer() {
        return earned().isPresent() || jump().isPresent() || isStuck();
    }

    /** The look that its stars have brought nearer. */
    public Optional<Look> neared() {
        return Look.after(career.stars())
                .filter(look -> career.stars() > career.starsBeforeLastGame() && earned().isEmpty());
    }

    private List<Result> losses() {
        return latest(other -> other.isLoss() && other.players().computer().equals(Optional.of(rung)));
    }

    /** The last games, newest first, as far back as they all belong. */
    private List<Result> latest(Predicate<Result> belongs) {
        List<Result> games = career.games();
        List<Result> latest = new ArrayList<>();
        for (int i = games.size() - 1; i >= 0 && belongs.test(games.get(i)); i--) {
            latest.add(games.get(i));
        }
        return latest;
    }
}
