package fourinarow.app.terminal;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Rows for a spreadsheet, in which text stays text. */
public final class Csv {
    /** What a spreadsheet would run, which a plain number is not. */
    private static final Pattern FORMULA = Pattern.compile("(?s)(?![+-]\\d+([.,]\\d+)?$)[=+\\-@\\t\\r].*");

    private Csv() {}

    public static String line(List<String> cells) {
        return CSVFormat.DEFAULT.format(cells.stream()
                .map(cell -> FORMULA.matcher(cell).matches() ? "'" + cell : cell)
                .toArray());
    }
}
