package fourinarow.app.input;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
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

    private final char character;

    Separator(char character) {
        this.character = character;
    }

    /** Each row that holds something. The text starts after {@code skipped} lines of its file. */
    void split(Reader text, int skipped, Consumer<Row> each) throws IOException {
        Ration ration = new Ration(text);
        CSVParser parser = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(character)
                .setIgnoreSurroundingSpaces(true)
                .setIgnoreEmptyLines(false)
                .get()
                .parse(ration);
        Iterator<CSVRecord> records = parser.iterator();
        for (int line = skipped + 1;
                hasNext(records, ration, line);
                line = skipped + 1 + (int) parser.getCurrentLineNumber()) {
            List<String> cells = cells(records.next());
            if (!cells.stream().allMatch(cell -> cell.isBlank() || cell.matches("[-:=+`]{3,}"))) {
                each.accept(new Row(line, cells));
            }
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

    private static boolean hasNext(Iterator<CSVRecord> records, Ration ration, int line) throws IOException {
        try {
            ration.renew();
            return records.hasNext();
        } catch (UncheckedIOException failure) {
            if (ration.isSpent()) {
                throw new IOException(
                        "Line " + line + " starts a row of more than 1 MB. Is a quote in it never closed?", failure);
            } else if (failure.getCause() instanceof CSVException) {
                throw new IOException(
                        "Line " + line
                                + " has a quote that opens a cell, and none that ends it. Remove it, or add the other.",
                        failure);
            }
            throw failure;
        }
    }
}
