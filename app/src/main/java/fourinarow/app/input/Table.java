package fourinarow.app.input;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.play.messages.English;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table, of which one column holds the games, or 42 hold a board.
 *
 * @param skipped the lines above its first row of data
 * @param first the index of that column, or of the first of the 42
 */
record Table(
        TextFile file, CSVFormat format, int skipped, List<String> heading, int first, int width, Optional<String> note)
        implements Shape {
    /** One whose column of games is still to be chosen. */
    Table(TextFile file, CSVFormat format, int skipped, List<String> heading) {
        this(file, format, skipped, heading, 0, 1, Optional.empty());
    }

    @Override
    public void forEach(Consumer<Item> action) throws IOException {
        rows(Integer.MAX_VALUE, (line, row) -> {
            boolean fits = row.size() >= first + width
                    && row.stream().skip(heading.size()).allMatch(String::isEmpty);
            String text = !fits ? "" : width == 1 ? row.get(first) : board(row.subList(first, first + width));
            boolean total = Cells.plain(row.get(0)).matches("(grand )?total|sum");
            action.accept(new Item(
                    line,
                    text,
                    row,
                    total
                            ? "That is a row of totals, not a game."
                            : text.isEmpty() ? English.of(say("notation.table-row")) : ""));
        });
    }

    /** Cells that are headed a1, a2 … come column by column. */
    private String board(List<String> cells) {
        if (!heading.get(first + 1).equalsIgnoreCase("a2")) {
            return cells.toString().replaceAll("\\bb\\b", ".");
        }
        return IntStream.range(0, Column.ALL.size())
                .mapToObj(column -> cells.subList(column * Cell.ROWS, (column + 1) * Cell.ROWS))
                .toList()
                .toString()
                .replaceAll("\\bb\\b", ".");
    }

    /** Whether it has numbers for discs under a1, a2 …, where the data sets disagree on who is 1. */
    boolean hidesWhoBegan() throws IOException {
        return width > 1
                && heading.get(first + 1).equalsIgnoreCase("a2")
                && firstRows(1).get(0).get(first).matches("-?\\d.*");
    }

    List<List<String>> firstRows(int most) throws IOException {
        List<List<String>> sample = new ArrayList<>();
        rows(most, (line, row) -> sample.add(row));
        return sample;
    }

    Table at(int column, int columns, Optional<String> assumed) {
        return new Table(file, format, skipped, heading, column, columns, assumed);
    }

    private void rows(int most, BiConsumer<Integer, List<String>> each) throws IOException {
        try (BufferedReader text = new BufferedReader(file.open())) {
            for (int i = 0; i < skipped; i++) {
                text.readLine();
            }
            CSVParser parser = format.parse(text);
            int line = skipped + 1;
            int left = most;
            for (Iterator<CSVRecord> rows = parser.iterator();
                    left > 0 && rows.hasNext();
                    line = skipped + 1 + (int) parser.getCurrentLineNumber()) {
                List<String> row = rows.next().toList();
                if (!String.join("", row).matches("`*") && !row.get(0).startsWith("# ")) {
                    left--;
                    each.accept(line, row);
                }
            }
        }
    }
}
