package fourinarow.engine.notation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A spreadsheet whose heading says which column holds the games. Its other columns must not be taken for moves. This serves pasted text and the library, which has no dependencies. */
record Spreadsheet(char separator, int column, int width) {
    /** The surest first: a column called "game" is often just a number. */
    private static final List<String> NAMES = List.of("moves", "sequence", "position", "pos", "board", "game");

    /** Each row's game by its line's number, if the text opens with a heading; otherwise nothing. */
    static Map<Integer, Optional<String>> games(List<String> lines) {
        Map<Integer, Optional<String>> games = new LinkedHashMap<>();
        Optional<Spreadsheet> table = Optional.empty();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            String plain = Text.plain(line);
            if (table.isEmpty()) {
                table = line.startsWith("# ") ? table : headedBy(line);
                if (table.isEmpty() && !Drawing.isBorder(plain) && !Cutter.isHeading(plain)) {
                    break;
                }
            } else if (!Drawing.isBorder(plain)) {
                games.put(
                        index + 1,
                        line.length() > Notation.MAX_LENGTH
                                ? Optional.of(line)
                                : table.get().game(line));
            }
        }
        return games;
    }

    /** Empty unless the line is such a heading, as it was written. */
    private static Optional<Spreadsheet> headedBy(String line) {
        for (char separator : new char[] {',', ';', '\t'}) {
            List<String> cells = cells(line, separator);
            for (String name : NAMES) {
                if (cells.size() > 1 && cells.contains(name)) {
                    return Optional.of(new Spreadsheet(separator, cells.indexOf(name), cells.size()));
                }
            }
        }
        return Optional.empty();
    }

    /** The game's cell of a line, made plain; empty if the cell is, or if the line has more cells than the heading. */
    private Optional<String> game(String line) {
        List<String> cells = cells(line, separator);
        boolean fits = column < cells.size()
                && String.join("", cells.subList(Math.min(width, cells.size()), cells.size()))
                        .isEmpty();
        return fits ? Optional.of(cells.get(column)).filter(cell -> !cell.isEmpty()) : Optional.empty();
    }

    private static List<String> cells(String line, char separator) {
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || (line.charAt(i) == separator && !quoted)) {
                cells.add(Text.plain(line.substring(start, i)));
                start = i + 1;
            } else if (line.charAt(i) == '"') {
                quoted = !quoted;
            }
        }
        return cells;
    }
}
