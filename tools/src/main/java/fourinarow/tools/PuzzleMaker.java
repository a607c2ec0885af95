package fourinarow.tools;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.puzzle.Topic;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Decides whether a position makes a good puzzle, and what it practises. It is graded later. */
final class PuzzleMaker {
    /** For all columns, from an empty table and with no book: so the slowest phone can judge any first move. */
    private static final long NODES = 200_000;

    private static final int FEWEST_COLUMNS = 4;
    private static final int MOST_WINNERS = 2;
    private static final int LONGEST_WIN = 7;
    /** A wrong defence must lose within this many discs, for a person to be able to see it. */
    private static final int LONGEST_LOSS = 5;
    /** The opening book answers at once for every column of a position with fewer. */
    private static final int OPENING_DISCS = 8;

    private static final int END_GAME_DISCS = 26;
    private static final Solver OPENINGS = new Solver(1, BundledBook.load());

    private final Replay game;
    private final Board position;
    private final Map<Move, Forecast> scores;
    private final Forecast best;

    private PuzzleMaker(Replay game, Map<Move, Forecast> scores) {
        this.game = game;
        this.scores = scores;
        position = game.board();
        best = Collections.max(scores.values());
    }

    static Optional<Puzzle> from(Replay game) {
        Solver solver = game.length() < OPENING_DISCS ? OPENINGS : new Solver(1);
        return solver.solveColumns(game.classic().orElseThrow().position(), NODES)
                .flatMap(scores -> {
                    Map<Move, Forecast> forecasts = new HashMap<>();
                    scores.forEach((column, score) ->
                            forecasts.put(Move.drop(column), Forecast.of(score.value(), game.board())));
                    return new PuzzleMaker(game, forecasts).puzzle();
                });
    }

    private Optional<Puzzle> puzzle() {
        if (!Tactics.wins(position).isEmpty()) {
            return Optional.of(Theme.WIN_IN_1)
                    .filter(theme -> Tactics.wins(position).size() < scores.size())
                    .map(this::as);
        } else if (!Tactics.blocks(position).isEmpty()) {
            return Optional.of(Theme.MISSED_BLOCK)
                    .filter(theme -> position.legalMoves().stream()
                            .anyMatch(column -> Oversight.of(game.play(column)).isPresent()))
                    .map(this::as);
        }
        int safe = Tactics.notUnderThreat(position).size();
        int winners = columns(Forecast::isWin).size();
        if (winners > MOST_WINNERS || winners == safe) {
            return Optional.empty();
        } else if (game.length() < OPENING_DISCS) {
            return Optional.of(Theme.MISSED_WIN).filter(theme -> best.isWin()).map(this::as);
        } else if (best.isWin() && best.distance() <= LONGEST_WIN && safe >= FEWEST_COLUMNS) {
            return Optional.of(as(Catalogue.THEMES.get(best.distance() - 2)));
        } else if (best.isWin()) {
            return proof().map(any -> as(Theme.PLAY_OUT));
        }
        boolean visible =
                scores.values().stream().allMatch(score -> !score.isLoss() || score.distance() <= LONGEST_LOSS);
        return Optional.of(Theme.DEFENCE)
                .filter(theme -> visible
                        && safe >= FEWEST_COLUMNS
                        && columns(score -> !score.isLoss()).size() == 1)
                .map(this::as);
    }

    private Puzzle as(Theme theme) {
        return new Puzzle(game.toString(), theme, 1, topics(theme));
    }

    private List<Topic> topics(Theme theme) {
        return switch (theme) {
            case WIN_IN_1, MISSED_BLOCK -> List.of(Topic.THREATS);
            case MISSED_WIN, MISSED_DRAW -> List.of(Topic.OPENING);
            case DEFENCE -> List.of(Topic.TWO_AT_ONCE);
            case PLAY_OUT ->
                List.of(
                        game.length() >= END_GAME_DISCS
                                ? Topic.END_GAME
                                : proof().filter(proof -> proof.moves().size() == 1
                                                        && proof.plan().isPresent())
                                                .isPresent()
                                        ? Topic.PLANS
                                        : Topic.CONVERT);
            default -> List.of(proof().flatMap(Proof::plan).isPresent() ? Topic.END_GAME : Topic.TWO_AT_ONCE);
        };
    }

    private Optional<Proof> proof() {
        return new Prover(position, position.toMove(), 1).win().filter(Proof::isPlain);
    }

    private List<Move> columns(Predicate<Forecast> test) {
        return position.legalMoves().stream()
                .filter(column -> test.test(scores.get(column)))
                .toList();
    }
}
