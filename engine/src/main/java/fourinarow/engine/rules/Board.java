package fourinarow.engine.rules;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The discs of any game, with its rules and the side to move. Boards are equal whatever was {@link #repeated}. */
public final class Board {
    private final Rules rules;
    private final Side toMove;
    // An int a column, since a long is slow in JavaScript. Never changed, so boards share them.
    private final int[] own;
    private final int[] other;
    private final @Nullable Outcome outcome;
    private final List<Board> repeated;

    private Board(Rules rules, Side toMove, int[] own, int[] other, @Nullable Outcome outcome, List<Board> repeated) {
        this.repeated = repeated;
        this.rules = rules;
        this.toMove = toMove;
        this.own = own;
        this.other = other;
        this.outcome = outcome;
    }

    /** The start of a game. */
    public static Board empty(Rules rules) {
        return new Board(rules, Side.RED, new int[rules.width()], new int[rules.width()], null, List.of());
    }

    /** Any discs at all: {@link SetUp} says whether a game can go on from them. */
    static Board of(Rules rules, int[] red, int[] yellow, Side toMove) {
        return new Board(
                rules, toMove, toMove == Side.RED ? red : yellow, toMove == Side.RED ? yellow : red, null, List.of());
    }

    /** Which game this is. */
    public Rules rules() {
        return rules;
    }

    /** Whose turn it is, or would be if the game went on. */
    public Side toMove() {
        return toMove;
    }

    /** One side's discs in a column, with the bottom row in bit 0. */
    public int discs(Side side, int column) {
        return discs(side)[column];
    }

    /** Whose disc is in a hole, if anyone's. */
    public Optional<Side> at(Hole hole) {
        if (Discs.has(own, hole.column(), hole.row())) {
            return Optional.of(toMove);
        }
        return Discs.has(other, hole.column(), hole.row()) ? Optional.of(toMove.other()) : Optional.empty();
    }

    /** The discs in a column. */
    public int height(int column) {
        return Integer.bitCount(own[column] | other[column]);
    }

    /** The discs on the board. */
    public int discCount() {
        return discCount(Side.RED) + discCount(Side.YELLOW);
    }

    /** One side's discs on the board. */
    public int discCount(Side side) {
        int count = 0;
        for (int column : discs(side)) {
            count += Integer.bitCount(column);
        }
        return count;
    }

    /** Whether no hole is free. In Pop Out the game goes on. */
    public boolean isFull() {
        return discCount() == rules.cells();
    }

    /** Where a disc dropped in a column would land; empty if the column is full. */
    public Optional<Hole> landing(int column) {
        return height(column) == rules.height() ? Optional.empty() : Optional.of(new Hole(column, height(column)));
    }

    /** Whether the game goes on and allows the move. */
    public boolean canPlay(Move move) {
        if (outcome != null || move.column() >= rules.width()) {
            return false;
        }
        if (move.isDrop()) {
            return height(move.column()) < rules.height();
        }
        return rules.popOut() && (move.isPop() ? Discs.has(own, move.column(), 0) : isFull());
    }

    /** The drops from the left, then the pops, then the draw. */
    public List<Move> legalMoves() {
        List<Move> moves = Move.all(rules);
        moves.removeIf(move -> !canPlay(move));
        return moves;
    }

    /**
     * The board after a move.
     *
     * @throws IllegalArgumentException unless {@link #canPlay}
     */
    public Board play(Move move) {
        if (!canPlay(move)) {
            throw new IllegalArgumentException("move " + move + " cannot be played");
        }
        Board next = move.isDrop() ? drop(move.column()) : move.isPop() ? pop(move.column()) : passed();
        boolean drawn = move.equals(Move.DRAW) || repeated.contains(next);
        return drawn ? new Board(rules, next.toMove, next.own, next.other, Outcome.DRAW, repeated) : next;
    }

    /** The boards that have stood twice in the {@link Replay} that led here: a move to one of them draws. */
    public List<Board> repeated() {
        return repeated;
    }

    /** Whether the side to move can play this, and wins with it at once. */
    public boolean wins(Move move) {
        return canPlay(move) && play(move).outcome == Outcome.winFor(toMove);
    }

    /** Whether a disc of {@code side} in this hole is, or would be, in a line. */
    public boolean completesLine(Hole hole, Side side) {
        return Discs.lineThrough(discs(side), hole.column(), hole.row(), rules.line());
    }

    /** The free holes, playable or not, where one more disc of {@code side} would make a line. */
    public List<Hole> threats(Side side) {
        List<Hole> holes = rules.holes();
        holes.removeIf(hole -> hole.row() < height(hole.column()) || !completesLine(hole, side));
        return holes;
    }

    /** Whether the game has ended. */
    public boolean isOver() {
        return outcome != null;
    }

    /** Empty while the game goes on. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** All of the winner's lines; none unless the game is won. */
    public List<WinningLine> winningLines() {
        return outcome().flatMap(Outcome::winner).map(this::lines).orElse(List.of());
    }

    /** All of one side's lines. After a pop, the loser may have some too. */
    public List<WinningLine> lines(Side side) {
        return Discs.lines(discs(side), rules);
    }

    /** The same discs with the other side to move, which shows what that side threatens. No rule allows a pass. */
    public Board passed() {
        return new Board(rules, toMove.other(), /* own= */ other, /* other= */ own, outcome, repeated);
    }

    /** The same board with left and right swapped. */
    public Board mirror() {
        List<Board> mirrored = new ArrayList<>();
        repeated.forEach(board -> mirrored.add(board.mirror()));
        return new Board(rules, toMove, Discs.mirror(own), Discs.mirror(other), outcome, List.copyOf(mirrored));
    }

    Board standingAgain() {
        List<Board> more = new ArrayList<>(repeated);
        more.add(new Board(rules, toMove, own, other, outcome, List.of()));
        return new Board(rules, toMove, own, other, outcome, List.copyOf(more));
    }

    private Board drop(int column) {
        int row = height(column);
        int[] mover = Arrays.copyOf(own, own.length);
        mover[column] |= 1 << row;
        boolean won = Discs.lineThrough(mover, column, row, rules.line());
        boolean last = !rules.popOut() && row == rules.height() - 1 && discCount() == rules.cells() - 1;
        Outcome end = won ? Outcome.winFor(toMove) : last ? Outcome.DRAW : null;
        return new Board(rules, toMove.other(), other, mover, end, repeated);
    }

    private Board pop(int column) {
        int[] mover = Arrays.copyOf(own, own.length);
        int[] waiter = Arrays.copyOf(other, other.length);
        mover[column] >>= 1;
        waiter[column] >>= 1;
        Outcome end = null;
        if (Discs.lineThrough(mover, column, rules.line())) {
            end = Outcome.winFor(toMove);
        } else if (Discs.lineThrough(waiter, column, rules.line())) {
            end = Outcome.winFor(toMove.other());
        }
        return new Board(rules, toMove.other(), waiter, mover, end, repeated);
    }

    private int[] discs(Side side) {
        return side == toMove ? own : other;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Board that
                && toMove == that.toMove
                && Arrays.equals(own, that.own)
                && Arrays.equals(other, that.other)
                && outcome == that.outcome
                && rules.equals(that.rules);
    }

    /** The same on every platform, so it can seed a move. */
    @Override
    public int hashCode() {
        int hash = toMove.ordinal();
        for (int column = 0; column < own.length; column++) {
            hash = (hash ^ hash >>> 15) * 0x9E3779B1 + (own[column] << Rules.MAX_SIZE | other[column]);
        }
        return hash;
    }

    /** Lines of {@code R}, {@code Y} and {@code .}, top row first. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int row = rules.height() - 1; row >= 0; row--) {
            for (int column = 0; column < rules.width(); column++) {
                text.append(at(new Hole(column, row))
                        .map(side -> side == Side.RED ? "R" : "Y")
                        .orElse("."));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
