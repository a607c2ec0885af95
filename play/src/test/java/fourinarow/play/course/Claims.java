package fourinarow.play.course;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.Slugs;
import fourinarow.play.board.ProofLine;
import fourinarow.play.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** What a lesson may say of a position, checked by the rules, the solver and the prover.  */
final class Claims {
    static final Solver SOLVER = new Solver(32, BundledBook.load());

    private final Game game;
    private final Position position;
    private final Side side;

    Claims(Game game) {
        this.game = game;
        position = game.position();
        side = position.toMove();
    }

    /** Whether what the task of this theme asks for can be had. */
    boolean allows(Puzzle.Theme theme) {
        Score best = SOLVER.solve(position);
        return switch (theme) {
            case MISSED_WIN, PLAY_OUT -> best.isWin();
            case MISSED_DRAW, DEFENCE -> !best.isLoss();
            case MISSED_BLOCK -> !right(theme).isEmpty();
            default -> best.isWin() && best.distance(position) == theme.winIn();
        };
    }

    /** The columns that a puzzle of this theme must accept. */
    List<Column> right(Puzzle.Theme theme) {
        List<Column> careful = position.legalMoves().stream()
                .filter(column -> Oversight.of(game.play(column)).isEmpty())
                .toList();
        if (theme == Puzzle.Theme.MISSED_BLOCK) {
            return careful;
        }
        Score best = SOLVER.solve(position);
        return careful.stream()
                .filter(column -> theme.winIn() > 0
                        ? SOLVER.solve(position, column).equals(best)
                        : SOLVER.solve(position, column).sign() == best.sign())
                .toList();
    }

    boolean holds(String claim) {
        String[] parts = (claim + ":").split(":", -1);
        String detail = parts[1];
        List<Column> wins = Tactics.wins(position);
        List<Column> blocks = Tactics.blocks(position);
        boolean calm = wins.isEmpty() && blocks.isEmpty();
        return switch (parts[0]) {
            case "calm" -> calm;
            case "wins" -> SOLVER.solve(position).sign() == (Slugs.of(side).equals(detail) ? 1 : -1);
            case "safe" -> safeCells() == Integer.parseInt(detail);
            case "outside" ->
                Cell.in(Bits.BOARD & ~position.occupied()).stream()
                                .filter(cell -> cell.column().number() != Integer.parseInt(detail))
                                .count()
                        == Integer.parseInt(parts[2]);
            case "even" -> oddColumns(position).isEmpty();
            case "evens" ->
                oddColumns(position).equals(detail)
                        && right(Puzzle.Theme.MISSED_WIN).contains(Column.of(Integer.parseInt(detail)));
            case "pair" ->
                oddColumns(position.play(Column.D)).equals(detail)
                        && right(Puzzle.Theme.MISSED_WIN).contains(Column.D);
            case "follow" ->
                side == Side.RED
                        && oddColumns(position).isEmpty()
                        && Line.in(withFreeCells(Side.RED)).isEmpty()
                        && !Line.in(withFreeCells(Side.YELLOW)).isEmpty();
            case "makes" ->
                right(Puzzle.Theme.WIN_IN_2).stream().allMatch(column -> hasTwoThreats(position.play(column), detail));
            case "by" -> hasTwoThreats(position.play(Column.of(Integer.parseInt(detail))), parts[2]);
            case "exposed" -> position.legalMoves().stream().anyMatch(column -> winsInTwo(position.play(column)));
            case "stack" ->
                position.threats(side).stream()
                        .anyMatch(cell -> cell.column().number() == Integer.parseInt(detail)
                                && (Tactics.threats(position, side) & cell.bit() << Bits.UP) != 0);
            case "forces" ->
                right(Puzzle.Theme.WIN_IN_3).stream()
                        .allMatch(
                                column -> Tactics.blocks(position.play(column)).size() == 1);
            case "defuses" ->
                right(Puzzle.Theme.DEFENCE).stream().noneMatch(column -> winsInTwo(position.play(column)))
                        && holds("exposed");
            case "most" ->
                position.legalMoves().stream()
                        .allMatch(column -> column == Column.D || linesAt(column) < linesAt(Column.D));
            case "middle" ->
                Line.in(Cell.ALL.stream()
                                .filter(cell -> cell.column() != Column.D)
                                .mapToLong(Cell::bit)
                                .sum())
                        .stream()
                        .allMatch(line -> direction(line).equals("up"));
            case "red", "yellow" -> Slugs.of(side).equals(claim);
            case "four" -> wins.size() == 1 && blocks.isEmpty() && isShaped(side, wins.get(0), detail);
            case "block" ->
                wins.isEmpty()
                        && blocks.size() == 1
                        && right(Puzzle.Theme.MISSED_BLOCK).equals(blocks)
                        && isShaped(side.other(), blocks.get(0), detail);
            case "drawn" -> SOLVER.solve(position).sign() == 0;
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
            case "stop" -> calm && !SOLVER.solve(position).isLoss() && everyErrorAllows(detail);
            case "builds" ->
                calm
                        && SOLVER.solve(position).isWin()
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
    static boolean hasTwoThreats(Position board, String kind) {
        Side owner = board.toMove().other();
        List<Column> blocks = Tactics.blocks(board);
        List<Column> stacks = blocks.stream()
                .filter(column -> Tactics.wins(board.play(column)).contains(column))
                .toList();
        return Tactics.wins(board).isEmpty()
                && switch (kind) {
                    case "double" -> blocks.size() == 2;
                    case "stacked" -> !stacks.isEmpty();
                    case "two" -> blocks.size() > 1 || !stacks.isEmpty();
                    case "seven" ->
                        stacks.stream().anyMatch(column -> {
                            long lower = board.landing(column).orElseThrow().bit();
                            return LongStream.of(lower, lower << Bits.UP)
                                    .mapToObj(cell -> direction(
                                            Line.in(board.discs(owner) | cell).get(0)))
                                    .sorted()
                                    .toList()
                                    .equals(List.of("across", "diagonal"));
                        });
                    default -> throw new IllegalArgumentException(kind);
                };
    }

    static boolean winsInTwo(Position board) {
        return board.legalMoves().stream()
                .map(board::play)
                .anyMatch(next -> !next.isOver() && hasTwoThreats(next, "two"));
    }

    /** The cells that can be filled before somebody must play under a threat. */
    private int safeCells() {
        int safe = 0;
        for (Column column : position.legalMoves()) {
            for (int row = position.height(column) + 1;
                    row <= Cell.ROWS && !Drawings.isUnderThreat(position, new Cell(column, row));
                    row++) {
                safe++;
            }
        }
        return safe;
    }

    /** Those with an odd number of discs, apart from any where Red has an odd threat. */
    private static String oddColumns(Position board) {
        return Column.ALL.stream()
                .filter(column -> board.height(column) % 2 == 1)
                .filter(column -> board.threats(Side.RED).stream()
                        .noneMatch(cell -> cell.column() == column && cell.row() % 2 == 1))
                .map(column -> "" + column.number())
                .collect(Collectors.joining());
    }

    /** A side's discs, with the free cells of its rows. */
    private long withFreeCells(Side owner) {
        return position.discs(owner)
                | Cell.in(Bits.BOARD & ~position.occupied()).stream()
                        .filter(cell -> (cell.row() % 2 == 1) == (owner == Side.RED))
                        .mapToLong(Cell::bit)
                        .sum();
    }

    private int linesAt(Column column) {
        return Drawings.linesThrough(position.landing(column).orElseThrow());
    }

    private Optional<Proof> proof() {
        return new Prover(position, side, 1).win(Bits.BOARD).filter(Proof::isPlain);
    }

    private List<Line> lines(Proof proof) {
        return ProofLine.lines(game.play(proof.moves().get(0).column()), new Reason(Reason.Effect.MAKES, proof));
    }

    private boolean everyErrorAllows(String idea) {
        List<Column> wrong = new ArrayList<>(position.legalMoves());
        wrong.removeAll(right(Puzzle.Theme.DEFENCE));
        return wrong.size() >= 4
                && wrong.stream()
                        .allMatch(column -> new Claims(game.play(column))
                                .proof()
                                .filter(proof -> Slugs.of(proof.idea()).equals(idea))
                                .isPresent());
    }

    /** Whether the four in a column runs in a direction, and with {@code -gap} whether the disc is inside it. */
    private boolean isShaped(Side owner, Column column, String shape) {
        Cell cell = position.landing(column).orElseThrow();
        List<Line> lines = Line.in(position.discs(owner) | cell.bit());
        Line line = lines.get(0);
        boolean gap = !line.first().equals(cell) && !line.last().equals(cell);
        return lines.size() == 1 && shape.equals(direction(line) + (gap ? "-gap" : ""));
    }

    static String direction(Line line) {
        return line.first().row() == line.last().row()
                ? "across"
                : line.first().column() == line.last().column() ? "up" : "diagonal";
    }

    /** Such as {@code odd} for a single threat on an odd row, or {@code none}. */
    private static String rows(Position board, Side owner) {
        List<String> rows = board.threats(owner).stream()
                .map(cell -> cell.row() % 2 == 1 ? "odd" : "even")
                .toList();
        return rows.isEmpty() ? "none" : String.join("-", rows);
    }
}
