package fourinarow.engine.rules;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A legal sequence of moves under any rules, from the empty board or from one that was {@linkplain #setUp set up}.
 *
 * <pre>{@code
 * Replay game = Replay.of("7x6-pop.44").play(Move.pop(3));
 * game.board().toMove(); // YELLOW
 * game.movesText();      // "44p4"
 * game.toString();       // "7x6-pop.44p4"
 * }</pre>
 */
public final class Replay {
    /** The classic game before its first move. */
    public static final Replay NEW = start(Rules.CLASSIC);

    private final Board board;
    private final int length;
    // Stepping back through a game then replays nothing.
    private final @Nullable Replay previous;
    private final @Nullable Move last;
    // Worked out when first asked for: in a long game of Pop Out, a text for every move would be much to keep.
    private @Nullable String movesText;
    private @Nullable Game classic;

    /** Why a game was drawn. */
    public enum Draw {
        /** The board is full, and there are no pops. */
        FULL_BOARD,
        /** A player took the draw on a full board. */
        TAKEN,
        /** A position stood for the third time, with the same side to move. */
        REPETITION
    }

    private Replay(Board board, @Nullable Replay previous, @Nullable Move last) {
        this.board = board;
        this.previous = previous;
        this.last = last;
        int discs = previous == null ? board.discCount() : 0;
        length = previous != null ? previous.length + 1 : discs + (Side.toMoveAfter(discs) == board.toMove() ? 0 : 1);
    }

    /** No moves yet. */
    public static Replay start(Rules rules) {
        return new Replay(Board.empty(rules), null, null);
    }

    /**
     * No moves yet, on discs that have no history. Empty if they have a {@link SetUp#flaw}, and in the classic game, whose
     * every position is a {@link Game}'s.
     */
    public static Optional<Replay> setUp(SetUp discs) {
        return discs.board().filter(board -> !board.rules().isClassic()).map(board -> new Replay(board, null, null));
    }

    /** The game that {@link #toString} printed; empty for any other text. */
    public static Optional<Replay> parse(String text) {
        int dot = text.indexOf('.');
        Optional<Rules> rules = dot < 0 ? Optional.of(Rules.CLASSIC) : Rules.parse(text.substring(0, dot));
        return rules.flatMap(named -> parse(named, text.substring(dot + 1)));
    }

    /** The game whose {@link #movesText} this is; empty unless the moves are legal under the rules. */
    public static Optional<Replay> parse(Rules rules, String moves) {
        int columns = moves.lastIndexOf(SetUp.COLUMN_END);
        int from = columns < 0 ? 0 : Math.min(columns + 2, moves.length());
        Optional<Board> first = from == 0
                ? Optional.of(Board.empty(rules))
                : SetUp.parse(rules, moves.substring(0, from)).filter(any -> !rules.isClassic());
        return first.flatMap(board -> new Replay(board, null, null).playing(moves.substring(from)));
    }

    private Optional<Replay> playing(String moves) {
        Replay game = this;
        int from = 0;
        while (from < moves.length()) {
            int to = Math.min(from + (moves.charAt(from) == 'p' ? 2 : 1), moves.length());
            Optional<Move> move = Move.parse(moves.substring(from, to));
            if (move.isEmpty() || !game.board.canPlay(move.get())) {
                return Optional.empty();
            }
            game = game.play(move.get());
            from = to;
        }
        return Optional.of(game);
    }

    /**
     * Like {@link #parse(String)}, for a text that is known to be right.
     *
     * @throws IllegalArgumentException if it is not
     */
    public static Replay of(String text) {
        return parse(text).orElseThrow(() -> new IllegalArgumentException("not a legal game: " + text));
    }

    /** The same moves, under the classic rules. */
    public static Replay of(Game game) {
        return of(game.toString());
    }

    /** The same moves as a {@link Game}; empty unless the rules are the classic ones. */
    public Optional<Game> classic() {
        if (classic == null && rules().isClassic()) {
            classic = Game.of(movesText());
        }
        return Optional.ofNullable(classic);
    }

    /** Which game this is. */
    public Rules rules() {
        return board.rules();
    }

    /** The board after the last move. It is over whenever the game is, by repetition too. */
    public Board board() {
        return board;
    }

    /** The number of moves. In Pop Out that is not the number of discs. A set-up board counts as the fewest that could fill it. */
    public int length() {
        return length;
    }

    /** The moves in order. */
    public List<Move> moves() {
        return movesAfter(0);
    }

    /** The moves in order, but for the first few. */
    public List<Move> movesAfter(int skipped) {
        List<Move> moves = new ArrayList<>();
        for (Replay game = this; game != null && game.last != null && game.length > skipped; game = game.previous) {
            moves.add(game.last);
        }
        Collections.reverse(moves);
        return moves;
    }

    /** One move, counted from 0. */
    public Move move(int index) {
        return first(index + 1).lastMove().orElseThrow(() -> new IndexOutOfBoundsException("move " + index));
    }

    /** Empty before the first move. */
    public Optional<Move> lastMove() {
        return Optional.ofNullable(last);
    }

    /** Where the last move's disc landed; empty unless that move was a drop. */
    public Optional<Hole> latest() {
        return lastMove().filter(Move::isDrop).map(move -> new Hole(move.column(), board.height(move.column()) - 1));
    }

    /**
     * This game and one more move.
     *
     * @throws IllegalArgumentException unless {@link Board#canPlay}
     */
    public Replay play(Move move) {
        Board next = board.play(move);
        return new Replay(rules().popOut() && timesSeen(next) > 0 ? next.standingAgain() : next, this, move);
    }

    /** How often a board has stood in this game, now included. */
    public int timesSeen(Board wanted) {
        int times = 0;
        for (Replay game = this; game != null; game = game.previous) {
            times += game.board.equals(wanted) ? 1 : 0;
        }
        return times;
    }

    /** Whether the game has ended. */
    public boolean isOver() {
        return board.isOver();
    }

    /** Empty while the game goes on. */
    public Optional<Outcome> outcome() {
        return board.outcome();
    }

    /** Empty unless the game is drawn. */
    public Optional<Draw> draw() {
        Draw why = !rules().popOut() ? Draw.FULL_BOARD : Move.DRAW.equals(last) ? Draw.TAKEN : Draw.REPETITION;
        return outcome().filter(outcome -> outcome == Outcome.DRAW).map(outcome -> why);
    }

    /** The game as it stood after its first {@code moves} moves, but no earlier than it was set up. */
    public Replay first(int moves) {
        if (moves < 0 || moves > length) {
            throw new IndexOutOfBoundsException(moves + " of " + length + " moves");
        }
        Replay game = this;
        while (game.previous != null && game.length > moves) {
            game = game.previous;
        }
        return game;
    }

    /** The same game, with left and right swapped. */
    public Replay mirror() {
        Replay game = new Replay(first(0).board.mirror(), null, null);
        for (Move move : moves()) {
            game = game.play(move.mirror(rules()));
        }
        return game;
    }

    /** Whether this game is {@code other}, or grew out of it. */
    public boolean startsWith(Replay other) {
        return rules().equals(other.rules())
                && movesText().startsWith(other.movesText())
                && (other.length > 0 || first(0).length == 0);
    }

    /** The moves alone, such as {@code 44p4}. A board that was set up stands before them, column by column. */
    public String movesText() {
        if (movesText == null) {
            Replay origin = first(0);
            StringBuilder text = new StringBuilder(origin.length == 0 ? "" : SetUp.print(origin.board));
            moves().forEach(move -> text.append(move.toString()));
            movesText = text.toString();
        }
        return movesText;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Replay that && length == that.length && startsWith(that);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /**
     * The rules and the moves, such as {@code 8x7.4455}. A classic game is its moves alone, as {@link Game} prints
     * them, so a reader that knows only {@code Game} reads that one and refuses all others.
     */
    @Override
    public String toString() {
        return rules().isClassic() ? movesText() : rules().toString() + "." + movesText();
    }
}
