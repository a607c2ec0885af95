package fourinarow.play.course;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.Slugs;
import fourinarow.play.answers.ClassicSolver;
import fourinarow.play.board.Completions;
import fourinarow.play.board.ProofLine;
import fourinarow.play.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a lesson may say of a position, checked by the rules, the solver and the prover.  */
final class Claims {

    private final Replay game;
    private final Board position;
    private final Side side;

    Claims(Replay game) {
        this.game = game;
        position = game.board();
        side = position.toMove();
    }

    /** Whether what the task of this theme asks for can be had. */
    boolean allows(Puzzle.Theme theme) {
        Forecast best = ClassicSolver.solve(position);
        return switch (theme) {
            case MISSED_WIN, PLAY_OUT -> best.isWin();
            case MISSED_DRAW, DEFENCE -> !best.isLoss();
            case MISSED_BLOCK -> !right(theme).isEmpty();
            default -> best.isWin() && best.distance() == theme.winIn();
        };
    }

    /** The columns that a puzzle of this theme must accept. */
    List<Move> right(Puzzle.Theme theme) {
        List<Move> careful = position.legalMoves().stream()
                .filter(column -> Oversight.of(game.play(column)).isEmpty())
                .toList();
        if (theme == Puzzle.Theme.MISSED_BLOCK) {
            return careful;
        }
        Forecast best = ClassicSolver.solve(position);
        return careful.stream()
                .filter(column -> theme.winIn() > 0
                        ? ClassicSolver.solve(position, column).equals(best)
                        : ClassicSolver.solve(position, column).sign() == best.sign())
                .toList();
    }

    boolean holds(String claim) {
        String[] parts = (claim + ":").split(":", -1);
        String detail = parts[1];
        List<Move> wins = Tactics.wins(position);
        List<Move> blocks = Tactics.blocks(position);
        boolean calm = wins.isEmpty() && blocks.isEmpty();
        return switch (parts[0]) {
            case "calm" -> calm;
            case "wins" ->
                ClassicSolver.solve(position).sign() == (Slugs.of(side).equals(detail) ? 1 : -1);
            case "safe" -> safeCells() == Integer.parseInt(detail);
            case "outside" ->
                freeCells()
                                .filter(cell -> cell.drop().number() != Integer.parseInt(detail))
                                .count()
                        == Integer.parseInt(parts[2]);
            case "even" -> oddColumns(position).isEmpty();
            case "evens" ->
                oddColumns(position).equals(detail)
                        && right(Puzzle.Theme.MISSED_WIN)
                                .contains(Move.parse(detail).orElseThrow());
            case "pair" ->
                oddColumns(position.play(Move.drop(3))).equals(detail)
                        && right(Puzzle.Theme.MISSED_WIN).contains(Move.drop(3));
            case "follow" ->
                side == Side.RED
                        && oddColumns(position).isEmpty()
                        && !hasLineWithFreeCells(Side.RED)
                        && hasLineWithFreeCells(Side.YELLOW);
            case "makes" ->
                right(Puzzle.Theme.WIN_IN_2).stream().allMatch(column -> hasTwoThreats(position.play(column), detail));
            case "by" -> hasTwoThreats(position.play(Move.parse(detail).orElseThrow()), parts[2]);
            case "exposed" -> position.legalMoves().stream().anyMatch(column -> winsInTwo(position.play(column)));
            case "stack" ->
                position.threats(side).stream()
                        .anyMatch(cell -> cell.drop().number() == Integer.parseInt(detail)
                                && position.threats(side).contains(Drawings.above(cell)));
            case "forces" ->
                right(Puzzle.Theme.WIN_IN_3).stream()
                        .allMatch(
                                column -> Tactics.blocks(position.play(column)).size() == 1);
            case "defuses" ->
                right(Puzzle.Theme.DEFENCE).stream().noneMatch(column -> winsInTwo(position.play(column)))
                        && holds("exposed");
            case "most" ->
                position.legalMoves().stream()
                        .allMatch(column -> column.equals(Move.drop(3)) || linesAt(column) < linesAt(Move.drop(3)));
            case "middle" ->
                Drawings.linesIn(Rules.CLASSIC.holes().stream()
                                .filter(cell -> !cell.drop().equals(Move.drop(3))))
                        .stream()
                        .allMatch(line -> direction(line).equals("up"));
            case "red", "yellow" -> Slugs.of(side).equals(claim);
            case "four" -> wins.size() == 1 && blocks.isEmpty() && isShaped(side, wins.get(0), detail);
            case "block" ->
                wins.isEmpty()
                        && blocks.size() == 1
                        && right(Puzzle.Theme.MISSED_BLOCK).equals(blocks)
                        && isShaped(side.other(), blocks.get(0), detail);
            case "drawn" -> ClassicSolver.solve(position).sign() == 0;
            case "race" -> wins.size() == 1 && blocks.size() == 1 && !wins.equals(blocks);
            case "unsafe" ->
                calm
                        && position.legalMoves().size()
                                        - Tactics.notUnderThreat(position).size()
                                == Integer.parseInt(detail)
                        && !Tactics.notUnderThreat(position).isEmpty();
            case "idea" ->
                calm
                        && proof().filter(proof -> Slugs.of(proof.idea()).equals(detail))
                                .isPresent();
            case "at-once" ->
                proof().filter(proof -> proof.moves().size() == 1
                                && proof.plan()
                                        .map(plan -> plan.twins().isEmpty())
                                        .orElse(true))
                        .isPresent();
            case "lines" ->
                proof().map(proof -> lines(proof).stream()
                                .map(Claims::direction)
                                .distinct()
                                .sorted()
                                .collect(Collectors.joining("-"))
                                .equals(detail))
                        .orElse(false);
            case "stop" -> calm && !ClassicSolver.solve(position).isLoss() && everyErrorAllows(detail);
            case "builds" ->
                calm
                        && ClassicSolver.solve(position).isWin()
                        && position.threats(side).isEmpty()
                        && right(Puzzle.Theme.MISSED_WIN).stream()
                                .allMatch(column ->
                                        rows(position.play(column), side).equals(detail));
            case "own" -> rows(position, side).equals(detail);
            case "other" -> rows(position, side.other()).equals(detail);
            case "apart" ->
                position.threats(side).stream()
                        .noneMatch(own -> position.threats(side.other()).stream()
                                .anyMatch(other -> other.column() == own.column()));
            case "lower" ->
                position.threats(side.other()).stream()
                        .allMatch(other -> position.threats(side).stream()
                                .anyMatch(own -> own.column() == other.column() && own.row() < other.row()));
            case "choice" ->
                right(Puzzle.Theme.PLAY_OUT).size()
                        < Tactics.notUnderThreat(position).size();
            case "only" ->
                right(Puzzle.Theme.MISSED_WIN).stream()
                        .map(column -> "" + column.number())
                        .collect(Collectors.joining())
                        .equals(detail);
            default -> throw new IllegalArgumentException(claim);
        };
    }

    /** Whether the side that has just moved has a {@code double} threat, a {@code stacked} one, either ({@code two}), or a {@code seven}. */
    static boolean hasTwoThreats(Board board, String kind) {
        Side owner = board.toMove().other();
        List<Move> blocks = Tactics.blocks(board);
        List<Move> stacks = blocks.stream()
                .filter(column -> Tactics.wins(board.play(column)).contains(column))
                .toList();
        return Tactics.wins(board).isEmpty()
                && switch (kind) {
                    case "double" -> blocks.size() == 2;
                    case "stacked" -> !stacks.isEmpty();
                    case "two" -> blocks.size() > 1 || !stacks.isEmpty();
                    case "seven" ->
                        stacks.stream().anyMatch(column -> {
                            Hole lower = board.landing(column.column()).orElseThrow();
                            return Stream.of(lower, Drawings.above(lower))
                                    .map(cell -> direction(Completions.completedBy(board, owner, cell)
                                            .get(0)))
                                    .sorted()
                                    .toList()
                                    .equals(List.of("across", "diagonal"));
                        });
                    default -> throw new IllegalArgumentException(kind);
                };
    }

    static boolean winsInTwo(Board board) {
        return board.legalMoves().stream()
                .map(board::play)
                .anyMatch(next -> !next.isOver() && hasTwoThreats(next, "two"));
    }

    /** The cells that can be filled before somebody must play under a threat. */
    private int safeCells() {
        int safe = 0;
        for (Move column : position.legalMoves()) {
            for (int row = position.height(column.column());
                    row < Rules.CLASSIC.height() && !Drawings.isUnderThreat(position, new Hole(column.column(), row));
                    row++) {
                safe++;
            }
        }
        return safe;
    }

    /** Those with an odd number of discs, apart from any where Red has an odd threat. */
    private static String oddColumns(Board board) {
        return Replay.NEW.board().legalMoves().stream()
                .filter(column -> board.height(column.column()) % 2 == 1)
                .filter(column -> board.threats(Side.RED).stream()
                        .noneMatch(cell -> cell.drop().equals(column) && cell.rowNumber() % 2 == 1))
                .map(column -> "" + column.number())
                .collect(Collectors.joining());
    }

    /** Whether a side's discs make one, with the free cells of its rows. */
    private boolean hasLineWithFreeCells(Side owner) {
        return !Drawings.linesIn(Rules.CLASSIC.holes().stream()
                        .filter(cell ->
                                position.at(cell).orElse(cell.rowNumber() % 2 == 1 ? Side.RED : Side.YELLOW) == owner))
                .isEmpty();
    }

    private Stream<Hole> freeCells() {
        return Rules.CLASSIC.holes().stream().filter(cell -> position.at(cell).isEmpty());
    }

    private int linesAt(Move column) {
        return Drawings.linesThrough(position.landing(column.column()).orElseThrow());
    }

    private Optional<Proof> proof() {
        return new Prover(position, side, 1).win().filter(Proof::isPlain);
    }

    private List<WinningLine> lines(Proof proof) {
        return ProofLine.lines(game.play(proof.moves().get(0)), new Reason(Reason.Effect.MAKES, proof));
    }

    private boolean everyErrorAllows(String idea) {
        List<Move> wrong = new ArrayList<>(position.legalMoves());
        wrong.removeAll(right(Puzzle.Theme.DEFENCE));
        return wrong.size() >= 4
                && wrong.stream()
                        .allMatch(column -> new Claims(game.play(column))
                                .proof()
                                .filter(proof -> Slugs.of(proof.idea()).equals(idea))
                                .isPresent());
    }

    /** Whether the four in a column runs in a direction, and with {@code -gap} whether the disc is inside it. */
    private boolean isShaped(Side owner, Move column, String shape) {
        Hole cell = position.landing(column.column()).orElseThrow();
        List<WinningLine> lines = Completions.completedBy(position, owner, cell);
        WinningLine line = lines.get(0);
        boolean gap = !line.first().equals(cell) && !line.last().equals(cell);
        return lines.size() == 1 && shape.equals(direction(line) + (gap ? "-gap" : ""));
    }

    static String direction(WinningLine line) {
        return line.first().row() == line.last().row()
                ? "across"
                : line.first().column() == line.last().column() ? "up" : "diagonal";
    }

    /** Such as {@code odd} for a single threat on an odd row, or {@code none}. */
    private static String rows(Board board, Side owner) {
        List<String> rows = board.threats(owner).stream()
                .map(cell -> cell.rowNumber() % 2 == 1 ? "odd" : "even")
                .toList();
        return rows.isEmpty() ? "none" : String.join("-", rows);
    }
}
