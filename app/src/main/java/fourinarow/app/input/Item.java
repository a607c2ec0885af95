package fourinarow.app.input;

import fourinarow.engine.notation.Refusal;
import fourinarow.engine.notation.ReplayReader;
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

    /** The blank text of a faulty one must not pass for the empty board. */
    ReplayReading readBy(ReplayReader reader) {
        return fault.isEmpty()
                ? reader.read(text)
                : new ReplayReading.Faulty(new Refusal(Refusal.Cause.NO_GAME, 0, ""));
    }

    /** Of a reading that is no game. */
    public String cause(ReplayReading refused, Rules rules) {
        return fault.isEmpty() ? Causes.of(refused, rules) : fault;
    }
}
