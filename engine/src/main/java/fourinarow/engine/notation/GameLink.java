package fourinarow.engine.notation;

import fourinarow.engine.notation.Refusal.Cause;
import fourinarow.engine.rules.Rules;
import java.util.List;
import java.util.Optional;

/** A link to a position: any of the game's own, or another site's with {@code pos=} or {@code moves=}. */
final class GameLink {
    private static final List<String> ESCAPED_SEPARATORS = List.of("+", "%20", "%2c", "%3b", "%5b", "%5d");
    private static final List<String> NAMING = List.of("game", "pos", "review", "from");
    /** The id of the puzzle that is the empty board. */
    private static final String START = "start";

    private final List<String> parts;

    private GameLink(String line) {
        parts = Text.split(line, "?&#<>" + Text.BLANKS);
    }

    /** Empty if the line is no link. */
    static Optional<Reading> read(String line) {
        Optional<String> written = line.contains("=") ? new GameLink(line).moves() : Optional.empty();
        if (line.indexOf("pos=") != line.lastIndexOf("pos=")) {
            return Optional.of(Refusal.of(Cause.SEVERAL_GAMES));
        } else if (written.isEmpty()) {
            boolean link = line.contains("://") || (line.contains("?") && line.contains("="));
            return link ? Optional.of(Refusal.of(Cause.NO_GAME)) : Optional.empty();
        }
        String text = written.get();
        for (String separator : ESCAPED_SEPARATORS) {
            text = text.replace(separator, " ");
        }
        MoveList moves = new MoveList(text);
        return Optional.of(moves.read(moves.hasZeroButNoSeven(), false));
    }

    /** A link's game and moves. One that names no rules is of the classic game. */
    static Optional<NamedMoves> named(String line) {
        GameLink link = new GameLink(line.replace("%3d", "="));
        Optional<NamedMoves> named = NAMING.stream()
                .flatMap(name -> link.value(name).flatMap(NamedMoves::of).stream())
                .findFirst()
                .map(shown -> new NamedMoves(
                        shown.name(), shown.moves() + link.value("then").orElse("")));
        return named.or(() ->
                link.moves().map(moves -> new NamedMoves(link.value("rules").orElse(Rules.CLASSIC.toString()), moves)));
    }

    /** Whether {@link #read} finds moves in it. */
    static boolean isClassic(String line) {
        return new GameLink(line).moves().isPresent();
    }

    private Optional<String> moves() {
        return value("pos")
                .map(shown -> shown + value("then").orElse(""))
                .or(() -> value("moves"))
                // These also hold other things, such as the id of a game in one browser's history.
                .or(() ->
                        value("review").or(() -> value("from")).or(this::puzzle).filter(GameLink::isDigits));
    }

    private Optional<String> puzzle() {
        return value("puzzles").flatMap(series -> value("id")).map(id -> id.equals(START) ? "" : id);
    }

    /** Less the punctuation of a sentence that ends with the link. */
    private Optional<String> value(String name) {
        for (String part : parts) {
            if (part.startsWith(name + "=")) {
                int end = part.length();
                while (Text.isIn(part.charAt(end - 1), ".!")) {
                    end--;
                }
                return Optional.of(part.substring(name.length() + 1, end));
            }
        }
        return Optional.empty();
    }

    private static boolean isDigits(String value) {
        return Text.isMadeOf(value, Text.DIGITS);
    }
}
