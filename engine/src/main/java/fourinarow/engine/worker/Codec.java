package fourinarow.engine.worker;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads the words of a question or a reply, which are parted by single spaces and may be empty. A garbled word gives a
 * stand-in and is remembered, so that a value can be read in one expression and checked once.
 */
public final class Codec {
    /** In place of an answer that is not known yet, or of a part that is absent. */
    public static final String NONE = "?";

    /** Of the moves to a win, and of the effort of a proof: more than any search reaches. */
    static final int MOST = 999;

    private final String text;
    private int at;
    private boolean garbled;

    public Codec(String text) {
        this.text = text;
    }

    /** What {@code reader} makes of a reply; empty unless it read all of it and found nothing amiss. */
    static <A> Optional<A> read(String reply, Function<Codec, A> reader) {
        Codec words = new Codec(reply);
        A answer = reader.apply(words);
        return words.garbled || words.at <= reply.length() ? Optional.empty() : Optional.of(answer);
    }

    public String next() {
        check(at <= text.length());
        int start = Math.min(at, text.length());
        int space = text.indexOf(' ', start);
        int end = space < 0 ? text.length() : space;
        at = end + 1;
        return text.substring(start, end);
    }

    void check(boolean sound) {
        garbled |= !sound;
    }

    <A> Optional<A> optional(Function<Codec, A> reader) {
        if (text.startsWith(NONE, at)) {
            check(next().equals(NONE));
            return Optional.empty();
        }
        return Optional.of(reader.apply(this));
    }

    /** Not by {@code Integer.parseInt}, which throws: a {@code catch}, if the Wasm reached it, needs newer browsers. */
    int number(int least, int most) {
        String word = next();
        boolean negative = word.startsWith("-");
        int size = 0;
        for (int i = negative ? 1 : 0; i < word.length(); i++) {
            size = 10 * size + word.charAt(i) - '0';
        }
        int number = negative ? -size : size;
        // A word with anything but digits, or with too many, does not print back the same.
        boolean sound = least <= number && number <= most && word.equals(Integer.toString(number));
        check(sound);
        return sound ? number : least;
    }

    /** One of an enum's values, written as its ordinal. */
    <E> E choice(E[] values) {
        return values[number(0, values.length - 1)];
    }

    Forecast forecast() {
        int code = number(-MOST, MOST);
        return code == 0 ? Forecast.DRAW : new Forecast(Integer.signum(code), Math.abs(code) - 1);
    }

    /** One more than the distance, which can be 0. */
    static String of(Forecast forecast) {
        return Integer.toString(forecast.sign() * (forecast.distance() + 1));
    }

    int percent() {
        return number(0, 100);
    }

    Move legalMove(Board board) {
        Optional<Move> move = Move.parse(next()).filter(board::canPlay);
        check(move.isPresent());
        return move.orElse(Move.DRAW);
    }

    /** The holes that {@link #of(List)} wrote. */
    List<Hole> holes(Rules rules) {
        String word = next();
        List<Hole> holes = new ArrayList<>();
        for (int i = 0; i + 1 < word.length(); i += 2) {
            int column = word.charAt(i) - 'a';
            int row = word.charAt(i + 1) - '1';
            if (column >= 0 && column < rules.width() && row >= 0 && row < rules.height()) {
                holes.add(new Hole(column, row));
            }
        }
        check(2 * holes.size() == word.length());
        return holes;
    }

    /** The moves that {@link #of(List)} wrote. */
    List<Move> moves(Rules rules) {
        String word = next();
        List<Move> moves = new ArrayList<>();
        for (int from = 0, to; from < word.length(); from = to) {
            to = Math.min(from + (word.charAt(from) == 'p' ? 2 : 1), word.length());
            Optional<Move> move = Move.parse(word.substring(from, to))
                    .filter(read -> read.column() < rules.width() && (read.isDrop() || rules.popOut()));
            check(move.isPresent());
            move.ifPresent(moves::add);
        }
        return moves;
    }

    /** Holes or moves as one word. */
    static String of(List<?> items) {
        StringBuilder word = new StringBuilder();
        items.forEach(word::append);
        return word.toString();
    }
}
