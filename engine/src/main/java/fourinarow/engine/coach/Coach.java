package fourinarow.engine.coach;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Hints, verdicts and lines of best play. Each answer has a node budget, and is empty for "not known yet". */
public final class Coach {
    private final Solver solver;
    private final long nodeBudget;

    public Coach(Solver solver, long nodeBudget) {
        this.solver = solver;
        this.nodeBudget = nodeBudget;
    }

    /** A best column of an unfinished game. When the budget is too small for that, Hard's column and no score. */
    public Hint hint(Game game) {
        Proofs proofs = new Proofs(solver, nodeBudget);
        Position position = game.position();
        Optional<Score> score = proofs.score(position);
        Optional<Column> best = score.flatMap(known -> proofs.bestColumn(position));
        Column column = best.orElseGet(() -> new Opponent(solver, 0).move(position, Level.HARD, 0));
        Optional<Score> proved = best.flatMap(known -> score);
        return new Hint(column, proved, new Reasons(proofs, game.play(column)).praise(proved));
    }

    /** Judges the last move of a game. */
    public Optional<Judgement> judge(Game game) {
        Proofs proofs = new Proofs(solver, nodeBudget);
        Position before = beforeLastMove(game);
        return proofs.score(before, lastMove(game))
                .flatMap(played -> proofs.score(before)
                        .flatMap(best -> hasLosingChoice(proofs, before, best, played)
                                .map(choice -> new Judgement(best, played, choice))));
    }

    /** Says what was right or wrong with the last move of a game. */
    public Optional<Explanation> explain(Game game) {
        Proofs proofs = new Proofs(solver, nodeBudget);
        Position before = beforeLastMove(game);
        return proofs.score(before, lastMove(game))
                .flatMap(played -> proofs.score(before).flatMap(best -> explain(proofs, game, best, played)));
    }

    /** The game played to its end, each side winning as soon or losing as late as it can. */
    public Optional<Game> bestLine(Game game) {
        return new Proofs(solver, nodeBudget).bestLine(game);
    }

    private static Optional<Explanation> explain(Proofs proofs, Game game, Score best, Score played) {
        Position before = beforeLastMove(game);
        Reasons reasons = new Reasons(proofs, game);
        Verdict verdict = Verdict.of(best, played);
        if (verdict == Verdict.BEST) {
            return Optional.of(new Explanation(List.of(), reasons.praise(Optional.of(best))));
        }
        Optional<List<Column>> better =
                verdict == Verdict.INEXACT ? proofs.bestColumn(before).map(List::of) : keepers(proofs, before, best);
        Optional<Reason> reason = reasons.blame(best, played);
        return better.map(columns -> new Explanation(columns, reason, kind(game, verdict, reason)));
    }

    private static Optional<ErrorKind> kind(Game game, Verdict verdict, Optional<Reason> reason) {
        if (Oversight.of(game).isPresent()) {
            return Optional.of(ErrorKind.OVERSIGHT);
        } else if (verdict.keepsResult()) {
            return Optional.empty();
        }
        return reason.map(Reason::idea)
                .filter(idea -> idea != Reason.Idea.ROW_PARITY)
                .map(idea -> idea == Reason.Idea.WAITING_THREAT ? ErrorKind.PLAN : ErrorKind.TACTIC)
                .or(() -> Optional.of(game.length() <= ErrorKind.OPENING_MOVES ? ErrorKind.OPENING : ErrorKind.DEEP));
    }

    private static Optional<List<Column>> keepers(Proofs proofs, Position position, Score best) {
        List<Column> keepers = new ArrayList<>();
        for (Column column : position.legalMoves()) {
            Optional<Boolean> keeps = proofs.keepsResult(position, column, best);
            if (keeps.isEmpty()) {
                return Optional.empty();
            } else if (keeps.get()) {
                keepers.add(column);
            }
        }
        return Optional.of(keepers);
    }

    /** Whether any column gives up the result. The edges come first, as the likeliest. */
    private static Optional<Boolean> hasLosingChoice(Proofs proofs, Position position, Score best, Score played) {
        if (best.isLoss() || played.sign() < best.sign()) {
            return Optional.of(!best.isLoss());
        }
        for (int i = Column.CENTRE_FIRST.size() - 1; i >= 0; i--) {
            Column column = Column.CENTRE_FIRST.get(i);
            Optional<Boolean> keeps =
                    position.canPlay(column) ? proofs.keepsResult(position, column, best) : Optional.of(true);
            if (!keeps.orElse(false)) {
                return keeps.map(kept -> true);
            }
        }
        return Optional.of(false);
    }

    private static Position beforeLastMove(Game game) {
        return game.first(game.length() - 1).position();
    }

    private static Column lastMove(Game game) {
        return game.move(game.length() - 1);
    }
}
