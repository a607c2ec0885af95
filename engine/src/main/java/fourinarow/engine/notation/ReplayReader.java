package fourinarow.engine.notation;

import fourinarow.engine.notation.Refusal.Cause;
import fourinarow.engine.notation.ReplayReading.Faulty;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * Reads the texts of one game, whichever it is. The classic game has every form of {@link PositionReader}. The others have
 * moves such as {@code 44p4}, drawn boards, and links. A text that names another game is never read as one of this.
 *
 * <pre>{@code
 * ReplayReader reader = new ReplayReader(Rules.of("8x7"), Conventions.UNKNOWN);
 * reader.read("https://example.org/?game=8x7.4488"); // Understood[game=8x7.4488, …]
 * reader.read("https://example.org/?pos=4455");      // OtherGame[name=7x6]
 * }</pre>
 */
public final class ReplayReader {
    private final Rules rules;
    private final Conventions conventions;
    private final PositionReader classic;
    private final SizedDrawing drawing;
    private final Set<Assumption> assumptions = new HashSet<>();
    private boolean scored;
    /** How many more of the surveyed games have a 0 than the last column's number. */
    private int zeroLead;

    /** A reader that has seen nothing yet. */
    public ReplayReader(Rules rules, Conventions conventions) {
        this.rules = rules;
        this.conventions = conventions;
        classic = new PositionReader(conventions);
        drawing = new SizedDrawing(rules);
    }

    /** The game that a text says it is of: a link does, and so does {@code 8x7.4455}. */
    public static Optional<Rules> rulesOf(String text) {
        return named(text).flatMap(named -> Rules.parse(named.name()));
    }

    /** Hands over the number of the first line of each game or board, and its text. Memory does not grow with the lines. */
    public static void cut(Rules rules, Iterator<String> lines, BiConsumer<Integer, String> each) {
        if (rules.isClassic()) {
            PositionReader.cut(lines, each);
        } else {
            new SizedDrawing(rules).cut(lines, each);
        }
    }

    /** Notes how one of a file's texts is written. All are shown before the first is {@link #read}. */
    public void survey(String text) {
        if (rules.isClassic()) {
            classic.survey(text);
        } else if (text.length() <= Notation.MAX_LENGTH
                && drawing.cells(text).isEmpty()
                && named(text).isEmpty()) {
            ReplayLine line = new ReplayLine(rules, Text.plain(text));
            String moves = line.moves(scored)
                    .filter(all -> !new MoveList(all).looksRounded())
                    .orElse("");
            scored |= line.isSurelyScored();
            zeroLead += (moves.contains("0") ? 1 : 0) - (moves.contains("" + rules.width()) ? 1 : 0);
        }
    }

    /** One game or board of a file. */
    public ReplayReading read(String text) {
        return read(text, false, () -> classic.read(text));
    }

    /** A text that stands alone, such as an argument. A blank one is the empty board. */
    public static ReplayReading readAlone(Rules rules, Conventions conventions, String text) {
        ReplayReader reader = new ReplayReader(rules, conventions);
        if (rules.isClassic()
                && (conventions.equals(Conventions.UNKNOWN) || text.trim().isEmpty())) {
            return reader.read(text, false, () -> Notation.read(text));
        }
        reader.survey(text);
        return reader.read(text);
    }

    /** A line of the solvers' protocol: unbroken moves that count from 1, perhaps followed by a score, which is ignored. */
    public static ReplayReading readLine(Rules rules, String line) {
        return new ReplayReader(rules, Conventions.UNKNOWN).read(line, true, () -> Notation.readLine(line));
    }

    /** What had to be assumed so far. */
    public Set<Assumption> assumptions() {
        return rules.isClassic() ? classic.assumptions() : Set.copyOf(assumptions);
    }

    private ReplayReading read(String text, boolean scoresExpected, Supplier<Reading> asClassic) {
        if (text.length() > Notation.MAX_LENGTH) {
            return new Faulty(Refusal.of(Cause.TOO_LONG));
        }
        Optional<NamedMoves> named = named(text);
        if (named.isPresent() && !Rules.parse(named.get().name()).equals(Optional.of(rules))) {
            return new ReplayReading.OtherGame(named.get().name());
        } else if (rules.isClassic()) {
            Reading reading = asClassic.get();
            if (reading instanceof Reading.Found found) {
                return new ReplayReading.Understood(Replay.of(found.game()), found instanceof Reading.Board);
            } else if (named.isEmpty() || GameLink.isClassic(Text.plain(text))) {
                return new Faulty((Refusal) reading);
            }
        }
        return named.map(this::readNamed).orElseGet(() -> readUnnamed(text, scoresExpected || scored));
    }

    /** Only the page's own links have a board that was set up. */
    private ReplayReading readNamed(NamedMoves named) {
        return Replay.parse(rules, named.moves())
                .filter(game -> game.first(0).length() > 0)
                .<ReplayReading>map(game ->
                        new ReplayReading.Understood(game, game.lastMove().isEmpty()))
                .orElseGet(() -> new ReplayLine(rules, named.moves()).read(true, false));
    }

    private ReplayReading readUnnamed(String text, boolean scoresExpected) {
        List<String> pieces = new ArrayList<>();
        drawing.cut(Text.lines(text).iterator(), (line, piece) -> pieces.add(piece));
        if (pieces.size() != 1) {
            return text.trim().isEmpty()
                    ? new ReplayReading.Understood(Replay.start(rules), false)
                    : new Faulty(Refusal.of(pieces.isEmpty() ? Cause.NO_GAME : Cause.SEVERAL_GAMES));
        }
        Optional<String> cells = drawing.cells(pieces.get(0));
        if (cells.isPresent()) {
            return cells.get().isEmpty()
                    ? new Faulty(Refusal.of(Cause.BOARD_SHAPE))
                    : new SizedGrid(rules, cells.get(), conventions).read();
        }
        String line = Text.plain(pieces.get(0));
        if (line.contains("?") && line.contains("=") && !line.endsWith("?")) {
            return new Faulty(Refusal.of(Cause.NO_GAME));
        }
        if (!conventions.countFrom().equals(Optional.of(0)) && new MoveList(line).looksRounded()) {
            return new Faulty(Refusal.of(Cause.ROUNDED));
        }
        if (conventions.countFrom().isEmpty() && zeroLead > 0) {
            assumptions.add(Assumption.COUNTS_FROM_ZERO);
        }
        boolean fromZero = conventions.countFrom().map(first -> first == 0).orElse(zeroLead > 0);
        // The space is all that tells the empty board's score from a move.
        boolean onlyScore = scoresExpected && text.startsWith(" ") && Scores.isScore(line);
        return new ReplayLine(rules, onlyScore ? "" : line).read(scoresExpected, fromZero);
    }

    private static Optional<NamedMoves> named(String text) {
        String plain = Text.plain(text);
        return NamedMoves.of(plain).or(() -> plain.contains("=") ? GameLink.named(plain) : Optional.empty());
    }
}
