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

/** A table, and how to take the game or the board from a row. */
record Table(TableTop top, Function<List<String>, Optional<String>> game, Optional<String> note) implements Shape {
    @Override
    public List<String> heading() {
        return top.heading();
    }

    @Override
    public void forEach(BufferedReader text, Consumer<Item> action) throws IOException {
        top.separator().split(text, row -> {
            Optional<String> found = game.apply(row.cells());
            boolean comment = row.mayBeComment()
                    && (row.cells().size() != heading().size()
                            || found.filter(Table::isMeantAsGame).isEmpty());
            if (row.line() > top.skipped() && !comment) {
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
