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
            for (String separator : List.of(",", ";", "\t")) {
                if (isHeading(cells(lines.get(top), separator))) {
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

    private static boolean isHeading(List<String> cells) {
        return cells.size() > 1
                && !cells.get(0).startsWith("# ")
                && cells.stream()
                        .map(Text::plain)
                        .anyMatch(name -> name.equals("game") || Columns.NAMES.contains(name));
    }

    private static Map<Integer, Optional<String>> under(List<String> lines, int top, String separator) {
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

    /** Every second part between quotes is inside a cell, and keeps its separators. */
    private static List<String> cells(String line, String separator) {
        List<String> parts = Text.split(line, "\"");
        for (int outside = 0; outside < parts.size(); outside += 2) {
            parts.set(outside, parts.get(outside).replace(separator, "\n"));
        }
        return Text.lines(String.join("\"", parts));
    }
}
