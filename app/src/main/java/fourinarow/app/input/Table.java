package fourinarow.app.input;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.messages.English;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A table, and how to take the game or the board from a row.
 *
 * @param skipped the lines above its first row of data
 */
record Table(
        Separator separator,
        int skipped,
        List<String> heading,
        Function<List<String>, Optional<String>> game,
        Optional<String> note)
        implements Shape {
    @Override
    public void forEach(BufferedReader text, Consumer<Item> action) throws IOException {
        separator.split(text, skipped, row -> {
            Optional<String> found = game.apply(row.cells());
            if (!row.mayBeComment()
                    || (row.cells().size() == heading.size()
                            && found.filter(Table::isMeantAsGame).isPresent())) {
                String fault = row.cells().get(0).matches("(?i)(grand )?total|sum")
                        ? "That is a row of totals, not a game."
                        : found.isEmpty() ? English.of(say("notation.table-row")) : "";
                action.accept(new Item(row.line(), fault.isEmpty() ? found.get() : "", row.cells(), fault));
            }
        });
    }

    private static boolean isMeantAsGame(String cell) {
        return !(Notation.read(cell) instanceof Refusal refusal && refusal.cause() == Refusal.Cause.NO_GAME);
    }
}
