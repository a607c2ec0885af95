package fourinarow.app.input;

import fourinarow.engine.notation.ReplayReading;
import fourinarow.engine.rules.Rules;
import java.util.List;

/**
 * One row, value or game of a file, not read yet.
 *
 * @param columns the row as it was given
 * @param fault why there is no text to read, or empty
 */
public record Item(int line, String text, List<String> columns, String fault) {
    public static Item of(int line, String text) {
        return new Item(line, text, List.of(text), "");
    }

    /** Of a reading that is no game. */
    public String cause(ReplayReading refused, Rules rules) {
        return fault.isEmpty() ? Causes.of(refused, rules) : fault;
    }
}
