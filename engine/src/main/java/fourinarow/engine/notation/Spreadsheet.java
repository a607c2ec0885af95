package fourinarow.engine.notation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A table under a known heading, in pasted text or for the library: neither has a CSV parser. */
final class Spreadsheet {
    private Spreadsheet() {}

    /** Each row's game by its line's number, if the text opens with such a heading; otherwise nothing. */
    static Map<Integer, Optional<String>> games(List<String> lines) {
        for (int top = 0; top < lines.size(); top++) {
            for (char separator : lines.get(top).startsWith("# ") ? new char[0] : ",;\t".toCharArray()) {
                List<String> names = cells(lines.get(top), separator).stream()
                        .map(Text::plain)
                        .toList();
                if (names.size() > 1
                        && (names.contains("game") || names.stream().anyMatch(Columns.NAMES::contains))) {
                    return under(lines, top, separator);
                }
            }
            String plain = Text.plain(lines.get(top));
            if (!plain.isEmpty() && !Prose.isTitle(plain)) {
                break;
            }
        }
        return new LinkedHashMap<>();
    }

    private static Map<Integer, Optional<String>> under(List<String> lines, int top, char separator) {
        List<String> heading = cells(lines.get(top), separator);
        Map<Integer, List<String>> rows = new LinkedHashMap<>();
        for (int index = top + 1; index < lines.size(); index++) {
            List<String> row = cells(lines.get(index), separator);
            boolean comment = Text.plain(lines.get(index)).isEmpty() && row.size() != heading.size();
            if (!comment && !Text.isMadeOf(String.join("", row), " -=")) {
                rows.put(index + 1, row);
            }
        }
        Optional<Integer> column = new Columns(heading, new ArrayList<>(rows.values())).games();
        Map<Integer, Optional<String>> games = new LinkedHashMap<>();
        rows.forEach((line, row) -> games.put(line, column.flatMap(found -> Columns.cell(row, found, heading.size()))));
        return games;
    }

    private static List<String> cells(String line, char separator) {
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || (line.charAt(i) == separator && !quoted)) {
                cells.add(line.substring(start, i));
                start = i + 1;
            } else if (line.charAt(i) == '"') {
                quoted = !quoted;
            }
        }
        return cells;
    }
}
