package fourinarow.engine.rules;

import fourinarow.engine.game.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a player does in one turn. In the third column it is written {@code 3} or {@code p3}; taking the draw is
 * {@code =}.
 *
 * @param kind what is done
 * @param column from 0 at the left; -1 for {@link #DRAW}
 */
public record Move(Kind kind, int column) {
    /** Ends a game of Pop Out on a full board. */
    public static final Move DRAW = new Move(Kind.DRAW, -1);

    /** The three things that a player can do. */
    public enum Kind {
        /** Drops a disc. */
        DROP,
        /** Takes their own disc from the bottom row. */
        POP,
        /** Takes the draw. */
        DRAW
    }

    /** Refuses a column that is on no board. */
    public Move {
        if (kind == Kind.DRAW ? column != -1 : column < 0 || column >= Rules.MAX_SIZE) {
            throw new IllegalArgumentException("no column " + column);
        }
    }

    /** A disc dropped in a column, counted from 0. */
    public static Move drop(int column) {
        return new Move(Kind.DROP, column);
    }

    /** A disc dropped in a column of the classic board. */
    public static Move drop(Column column) {
        return drop(column.index());
    }

    /** The bottom disc taken from a column, counted from 0. */
    public static Move pop(int column) {
        return new Move(Kind.POP, column);
    }

    /** Every move that a game knows: the drops from the left, and in Pop Out then the pops and the draw. */
    public static List<Move> all(Rules rules) {
        List<Move> moves = new ArrayList<>();
        for (int column = 0; column < rules.width(); column++) {
            moves.add(drop(column));
        }
        if (rules.popOut()) {
            for (int column = 0; column < rules.width(); column++) {
                moves.add(pop(column));
            }
            moves.add(DRAW);
        }
        return moves;
    }

    /** The move that {@link #toString} printed; empty for any other text. */
    public static Optional<Move> parse(String text) {
        if (text.equals("=")) {
            return Optional.of(DRAW);
        }
        boolean pop = text.startsWith("p");
        int column = text.length() == (pop ? 2 : 1) ? text.charAt(text.length() - 1) - '1' : -1;
        return column < 0 || column >= Rules.MAX_SIZE
                ? Optional.empty()
                : Optional.of(pop ? pop(column) : drop(column));
    }

    /** Whether it adds a disc. */
    public boolean isDrop() {
        return kind == Kind.DROP;
    }

    /** Whether it takes a disc out. */
    public boolean isPop() {
        return kind == Kind.POP;
    }

    /** What players call its column: 1 at the left. */
    public int number() {
        return column + 1;
    }

    /** The same move, with left and right swapped. */
    public Move mirror(Rules rules) {
        return kind == Kind.DRAW ? this : new Move(kind, rules.mirror(column));
    }

    /** Such as {@code 3}, {@code p3} or {@code =}. */
    @Override
    public String toString() {
        return kind == Kind.DRAW ? "=" : (isPop() ? "p" : "") + number();
    }
}
