package fourinarow.engine.coach;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Hints, verdicts, chances and lines of best play. Each answer has a node budget, and is empty for "not known yet". */
public final class Coach {
    /** More discs of best play than this teach nothing. */
    private static final int LONGEST_LINE = 8;

    /** After these, the positions are too many to learn by heart. */
    private static final int MOVES_TO_REMEMBER = 4;

    /** On so empty a board, nobody finds a proof that is not plain. */
    private static final int EARLY_MOVES = 12;

    private static final int GRAPH_REPLAYS = 100;

    private final Solver solver;
    private final Replayer replayer;
    private final long nodeBudget;

    public Coach(Solver solver, long nodeBudget) {
        this(solver, new Replayer(), nodeBudget);
    }

    /** The solver and the replayer may each spend the budget on one answer. */
    public Coach(Solver solver, Replayer replayer, long nodeBudget) {
        this.solver = solver;
        this.replayer = replayer;
        this.nodeBudget = nodeBudget;
    }

    /**
     * Of the best columns of an unfinished game, the one with the simplest reason. When the budget is too small for
     * that, Hard's column and no score.
     */
    public Hint hint(Game game) {
        Scorer scorer = new Scorer(solver, nodeBudget);
        Position position = game.position();
        Optional<Score> score = scorer.score(position);
        return score.map(best -> scorer.bestColumns(position, best)).orElse(List.of()).stream()
                .map(column -> hint(game, column, score))
                .min(Comparator.comparingInt(Coach::obscurity))
                .orElseGet(() -> hint(game, new Opponent(solver, 0).move(position, Rung.BEAR, 0), Optional.empty()));
    }

    /** Judges the last move of a game. */
    public Optional<Judgement> judge(Game game) {
        Scorer scorer = new Scorer(solver, nodeBudget);
        Position before = beforeLastMove(game);
        return scorer.score(before, lastMove(game))
                .flatMap(played -> scorer.score(before)
                        .flatMap(best -> scorer.hasLosingChoice(before, best, played)
                                .map(choice -> new Judgement(best, played, choice))));
    }

    /** Says what was right or wrong with the last move of a game. The budget decides if it is said, never what. */
    public Optional<Explanation> explain(Game game) {
        Scorer scorer = new Scorer(solver, nodeBudget);
        Position before = beforeLastMove(game);
        return scorer.score(before, lastMove(game))
                .flatMap(played -> scorer.score(before).flatMap(best -> explain(scorer, game, best, played)));
    }

    /** Red's share of the points in percent, by a few replays. */
    public Optional<Integer> redShare(Position position) {
        return replayer.within(nodeBudget, () -> replayer.play(position, Replayer.Purpose.GRAPH, GRAPH_REPLAYS))
                .map(replays -> replays.odds(Side.RED).points());
    }

    /** Whether the last move of a game may have cost chances, and so is worth {@linkplain #weigh weighing}. */
    public Optional<Boolean> suspects(Game game) {
        return replayer.within(nodeBudget, () -> new Screening(replayer).suspects(game));
    }

    /** What the last move of a game did to the chances. The budget decides if it is said, never what. */
    public Optional<Chances> weigh(Game game) {
        Scorer scorer = new Scorer(solver, nodeBudget);
        Position before = beforeLastMove(game);
        return scorer.score(before)
                .flatMap(best -> (best.isLoss() ? Optional.of(before.legalMoves()) : scorer.keepers(before, best))
                        .flatMap(sound ->
                                replayer.within(nodeBudget, () -> new Weighing(replayer, game).chances(best, sound))));
    }

    /** The game after a few discs of best play: up to the first with a plain way to win, or to hold the draw. */
    public Optional<Game> bestLine(Game game) {
        return bestLine(new Scorer(solver, nodeBudget), game, LONGEST_LINE);
    }

    private static Optional<Game> bestLine(Scorer scorer, Game game, int discs) {
        Position position = game.position();
        if (discs == 0 || position.isOver()) {
            return Optional.of(game);
        }
        return scorer.score(position)
                .flatMap(score -> scorer.bestColumn(position)
                        .map(game::play)
                        .flatMap(next -> bestLine(scorer, next, makesThePoint(next, score) ? 0 : discs - 1)));
    }

    private static boolean makesThePoint(Game game, Score score) {
        return new Reasons(game)
                .praise(Optional.of(score))
                .filter(reason ->
                        reason.effect() == Effect.MAKES && reason.proof().isPlain())
                .isPresent();
    }

    private static Optional<Explanation> explain(Scorer scorer, Game game, Score best, Score played) {
        Position before = beforeLastMove(game);
        Reasons reasons = new Reasons(game);
        Verdict verdict = Verdict.of(best, played);
        Optional<List<Column>> better = switch (verdict) {
            case BEST -> Optional.of(List.of());
            case INEXACT -> scorer.bestColumn(before).map(List::of);
            case MISTAKE, BLUNDER -> scorer.keepers(before, best);
        };
        return better.flatMap(columns -> {
            Optional<Reason> overlooked = Oversight.of(game).map(reasons::overlooked);
            if (overlooked.isPresent()) {
                return Optional.of(new Explanation(columns, overlooked, Optional.of(ErrorKind.OVERSIGHT), false));
            } else if (!verdict.keepsResult()) {
                Optional<Reason> harm = reasons.blame(best, played);
                return Optional.of(new Explanation(columns, harm, Optional.of(kind(game, harm)), false));
            }
            Optional<Reason> merit =
                    verdict == Verdict.BEST ? reasons.praise(Optional.of(played)) : reasons.slower(best, played);
            return isHardToFind(scorer, before, best, merit)
                    .map(hard -> new Explanation(columns, merit, Optional.empty(), hard));
        });
    }

    private static ErrorKind kind(Game game, Optional<Reason> harm) {
        boolean early = game.length() <= EARLY_MOVES;
        return harm.map(Reason::proof)
                .filter(proof -> proof.isPlain() || !early)
                .map(proof -> proof.plan().isPresent() ? ErrorKind.PLAN : ErrorKind.TACTIC)
                .orElse(game.length() <= MOVES_TO_REMEMBER ? ErrorKind.OPENING : ErrorKind.DEEP);
    }

    private static Optional<Boolean> isHardToFind(Scorer scorer, Position before, Score best, Optional<Reason> merit) {
        boolean proved = best.isWin()
                && merit.filter(reason -> reason.effect() == Effect.MAKES).isPresent();
        if (!proved
                || !Tactics.wins(before).isEmpty()
                || !Tactics.blocks(before).isEmpty()) {
            return Optional.of(false);
        }
        int safe = Long.bitCount(Attack.safeMoves(before.discs(before.toMove()), before.occupied()));
        return scorer.keepers(before, best).map(winners -> 2 * winners.size() < safe);
    }

    private static Hint hint(Game game, Column column, Optional<Score> score) {
        return new Hint(column, score, new Reasons(game.play(column)).praise(score));
    }

    /** What a move does comes before what it cannot do, and that before no reason at all. */
    private static int obscurity(Hint hint) {
        return hint.reason()
                .map(reason -> reason.proof().effort() + (reason.effect() == Effect.CANNOT_STOP ? Position.CELLS : 0))
                .orElse(Integer.MAX_VALUE);
    }

    private static Position beforeLastMove(Game game) {
        return game.first(game.length() - 1).position();
    }

    private static Column lastMove(Game game) {
        return game.move(game.length() - 1);
    }
}
