package fourinarow.engine.game;

import java.util.List;

/** A column of the board, from the left. Players call them 1 to 7. */
public enum Column {
    A,
    B,
    C,
    D,
    E,
    F,
    G;

    /** All seven, from the left. */
    public static final List<Column> ALL = List.of(values());

    /** From the centre outwards: the order in which columns are likeliest to be good. */
    public static final List<Column> CENTRE_FIRST = List.of(D, C, E, B, F, A, G);

    /**
     * The column that players call {@code number}.
     *
     * @throws IllegalArgumentException unless it is 1 to 7
     */
    public static Column of(int number) {
        if (number < 1 || number > ALL.size()) {
            throw new IllegalArgumentException("no column " + number);
        }
        return ALL.get(number - 1);
    }

    /** 1 to 7. */
    public int number() {
        return ordinal() + 1;
    }

    /** 0 to 6. */
    public int index() {
        return ordinal();
    }

    /** The column as far from the other edge. */
    public Column mirror() {
        return ALL.get(ALL.size() - 1 - index());
    }
}
