package fourinarow.engine.coach;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Oracle;
import fourinarow.engine.opponent.Perfection;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Hints, verdicts, chances and lines of best play. Each answer has a node budget, and is empty for "not known yet". */
public final class Coach {
    /** More moves of best play than this teach nothing. */
    private static final int LONGEST_LINE = 8;

    /** After these, the positions are too many to learn by heart. */
    private static final int MOVES_TO_REMEMBER = 4;

    /** On so empty a board, nobody finds a proof that is not plain. */
    private static final int EARLY_MOVES = 12;

    private static final int GRAPH_REPLAYS = 100;

    /** The nodes after which an exact result in a large game is given up: a fraction of a second on a phone. */
    private static final int REACH = 100_000;

    private static final int HINT_NODES = 3_000_000;

    /** More than the effort of any proof. */
    private static final int HOPELESS = 100;

    private final Oracle oracle;
    private final Replayer replayer;
    private final long nodeBudget;

    public Coach(Solver solver, long nodeBudget) {
        this(new Oracle(solver), new Replayer(), nodeBudget);
    }

    /** The oracle and the replayer may each spend the budget on one answer. */
    public Coach(Oracle oracle, Replayer replayer, long nodeBudget) {
        this.oracle = oracle;
        this.replayer = replayer;
        this.nodeBudget = nodeBudget;
    }

    /** What perfect play makes of a legal move, for the side that makes it. */
    public Optional<Forecast> forecast(Replay game, Move move) {
        return oracle(game).forecast(game, move);
    }

    /** Of the best moves of an unfinished game, the one with the simplest reason. Or else a good one, and no forecast. */
    public Hint hint(Replay game) {
        Optional<Forecast> forecast = oracle(game).forecast(game);
        return forecast.map(best -> new Scorer(oracle, game).bestMoves(best)).orElse(List.of()).stream()
                .map(move -> hint(game, move, forecast))
                .min(Comparator.comparingInt(Coach::obscurity))
                .orElseGet(() -> settles(game)
                        ? Unsolved.hint(game, () -> promising(game))
                        : hint(game, new Opponent(oracle, 0).move(game, Rung.BEAR, 0), Optional.empty()));
    }

    /** Judges the last move of a game. */
    public Optional<Judgement> judge(Replay game) {
        Replay before = beforeLastMove(game);
        return forecast(before, game.lastMove().orElseThrow())
                .flatMap(played -> oracle.forecast(before)
                        .flatMap(best -> new Scorer(oracle, before)
                                .hasLosingChoice(best, played)
                                .map(choice -> new Judgement(best, played, choice))));
    }

    /** Says what was right or wrong with the last move of a game. */
    public Optional<Explanation> explain(Replay game) {
        return forecast(beforeLastMove(game), game.lastMove().orElseThrow())
                .flatMap(played -> oracle.forecast(beforeLastMove(game)).flatMap(best -> explain(game, best, played)))
                .or(() -> Optional.of(game).filter(Coach::settles).map(Unsolved::explain));
    }

    /** Red's share of the points in percent, by a few replays. */
    public Optional<Integer> redShare(Board board) {
        return replayer.within(nodeBudget, () -> replayer.play(board, Replayer.Purpose.GRAPH, GRAPH_REPLAYS))
                .map(replays -> replays.odds(Side.RED).points());
    }

    /** Whether the last move of a game may have cost chances, and so is worth {@linkplain #weigh weighing}. */
    public Optional<Boolean> suspects(Replay game) {
        return replayer.within(nodeBudget, () -> new Screening(replayer).suspects(game));
    }

    /** What the last move of a game did to the chances. */
    public Optional<Chances> weigh(Replay game) {
        Replay before = beforeLastMove(game);
        List<Move> all = before.board().legalMoves();
        Optional<Forecast> best = oracle(game).forecast(before);
        Optional<List<Move>> sound =
                best.flatMap(known -> known.isLoss() ? Optional.of(all) : new Scorer(oracle, before).keepers(known));
        if (sound.isEmpty() && !settles(game)) {
            return Optional.empty();
        }
        return replayer.within(
                nodeBudget, () -> new Weighing(replayer, game).chances(sound.flatMap(any -> best), sound.orElse(all)));
    }

    /** The game after a few moves of best play: up to the first with a plain way to win, or to hold the draw. */
    public Optional<Replay> bestLine(Replay game) {
        oracle(game);
        return bestLine(game, LONGEST_LINE).or(() -> settles(game) ? Unsolved.line(game) : Optional.empty());
    }

    /** Whether to make do without an exact result. In the classic game one is never far off, so it is waited for. */
    private static boolean settles(Replay game) {
        return !game.rules().isClassic();
    }

    /** With a new budget. */
    private Oracle oracle(Replay game) {
        return oracle.within(
                settles(game) && Perfection.of(game.rules()) != Perfection.FROM_THE_START
                        ? Math.min(nodeBudget, Oracle.worthSpending(game.board(), REACH))
                        : nodeBudget);
    }

    /** Of the moves with fair chances, the one that looks best far ahead: replays alone choose worse than Hard. */
    private Move promising(Replay game) {
        List<Move> all = game.board().legalMoves();
        List<Move> keepers = replayer.within(
                        nodeBudget, () -> new Choices(game).heat(replayer, all).running())
                .orElse(all);
        return Opponent.guess(game, keepers, Math.min(nodeBudget, HINT_NODES));
    }

    private Optional<Replay> bestLine(Replay game, int moves) {
        if (moves == 0 || game.isOver()) {
            return Optional.of(game);
        }
        return oracle.forecast(game)
                .flatMap(forecast -> new Scorer(oracle, game)
                        .bestMove()
                        .map(game::play)
                        .flatMap(next -> bestLine(next, makesThePoint(next, forecast) ? 0 : moves - 1)));
    }

    private static boolean makesThePoint(Replay game, Forecast forecast) {
        return new Reasons(game)
                .praise(Optional.of(forecast))
                .filter(reason ->
                        reason.effect() == Effect.MAKES && reason.proof().isPlain())
                .isPresent();
    }

    private Optional<Explanation> explain(Replay game, Forecast best, Forecast played) {
        Scorer scorer = new Scorer(oracle, beforeLastMove(game));
        Reasons reasons = new Reasons(game);
        Verdict verdict = Verdict.of(best, played);
        Optional<List<Move>> better = switch (verdict) {
            case BEST -> Optional.of(List.of());
            case INEXACT -> scorer.bestMove().map(List::of);
            case MISTAKE, BLUNDER -> scorer.keepers(best);
        };
        if (better.isEmpty() && settles(game)) {
            // The verdict is known, so it is told with such better moves as can be found.
            better = Optional.of(new Scorer(oracle(game), scorer.game()).bestMoves(best));
        }
        return better.flatMap(moves -> {
            Optional<Reason> overlooked = Oversight.of(game).map(reasons::overlooked);
            if (overlooked.isPresent()) {
                return Optional.of(new Explanation(moves, overlooked, Optional.of(ErrorKind.OVERSIGHT), false));
            } else if (!verdict.keepsResult()) {
                Optional<Reason> harm = reasons.blame(best, played);
                return Optional.of(new Explanation(moves, harm, Optional.of(kind(game, harm)), false));
            }
            Optional<Reason> merit =
                    verdict == Verdict.BEST ? reasons.praise(Optional.of(played)) : reasons.slower(best, played);
            return isHardToFind(scorer, best, merit).map(hard -> new Explanation(moves, merit, Optional.empty(), hard));
        });
    }

    private static ErrorKind kind(Replay game, Optional<Reason> harm) {
        boolean early = game.length() <= EARLY_MOVES;
        return harm.map(Reason::proof)
                .filter(proof -> proof.isPlain() || !early)
                .map(proof -> proof.plan().isPresent() ? ErrorKind.PLAN : ErrorKind.TACTIC)
                .orElse(game.length() <= MOVES_TO_REMEMBER ? ErrorKind.OPENING : ErrorKind.DEEP);
    }

    private static Optional<Boolean> isHardToFind(Scorer scorer, Forecast best, Optional<Reason> merit) {
        Board before = scorer.game().board();
        boolean proved = best.isWin()
                && merit.filter(reason -> reason.effect() == Effect.MAKES).isPresent();
        if (!proved
                || !Tactics.wins(before).isEmpty()
                || !Tactics.dangers(before).isEmpty()) {
            return Optional.of(false);
        }
        return scorer.keepers(best)
                .map(winners -> 2 * winners.size() < Tactics.safeMoves(before).size())
                .or(() -> Optional.of(false).filter(unknown -> settles(scorer.game())));
    }

    private static Hint hint(Replay game, Move move, Optional<Forecast> forecast) {
        return new Hint(move, forecast, new Reasons(game.play(move)).praise(forecast));
    }

    /** What a move does comes before what it cannot do, and that before no reason at all. */
    private static int obscurity(Hint hint) {
        return hint.reason()
                .map(reason -> reason.proof().effort() + (reason.effect() == Effect.CANNOT_STOP ? HOPELESS : 0))
                .orElse(Integer.MAX_VALUE);
    }

    private static Replay beforeLastMove(Replay game) {
        return game.first(game.length() - 1);
    }
}
