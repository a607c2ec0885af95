package fourinarow.app.input;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** What parts a table's cells, the likeliest first. */
enum Separator {
    TAB('\t'),
    SEMICOLON(';'),
    COMMA(','),
    BAR('|'),
    SPACES(' ');

    record Row(int line, List<String> cells) {
        /** A row such as "#1 seed" starts so too. */
        boolean mayBeComment() {
            return cells.get(0).startsWith("#") || cells.get(0).startsWith("//");
        }
    }

    private static final Pattern BORDER = Pattern.compile("[-:=+`]{3,}");

    private final char character;

    Separator(char character) {
        this.character = character;
    }

    /** Each row that holds something. */
    void split(Reader text, Consumer<Row> each) throws IOException {
        Ration ration = new Ration(text);
        CSVParser parser = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(character)
                .setIgnoreSurroundingSpaces(true)
                .setIgnoreEmptyLines(false)
                .get()
                .parse(ration);
        int line = 1;
        try {
            for (CSVRecord record : parser) {
                List<String> cells = cells(record);
                if (!cells.stream()
                        .allMatch(cell -> cell.isBlank() || BORDER.matcher(cell).matches())) {
                    each.accept(new Row(line, cells));
                }
                line = 1 + (int) parser.getCurrentLineNumber();
                ration.renew(line);
            }
        } catch (UncheckedIOException failure) {
            throw failure.getCause() instanceof CSVException
                    ? new IOException(
                            "Line " + line
                                    + " has a quote that opens a cell, and none that ends it. Remove it, or add the other.",
                            failure)
                    : failure.getCause();
        }
    }

    private List<String> cells(CSVRecord row) {
        List<String> cells = row.toList();
        if (this == SPACES) {
            return row.stream()
                    .filter(cell -> !cell.isEmpty())
                    .takeWhile(cell -> !cell.startsWith("#"))
                    .toList();
        }
        boolean framed = this == BAR && row.size() > 2 && (row.get(0) + row.get(row.size() - 1)).isEmpty();
        return framed ? cells.subList(1, row.size() - 1) : cells;
    }
}
