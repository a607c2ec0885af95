package fourinarow.app.input;

import fourinarow.engine.notation.Assumption;
import fourinarow.engine.notation.Conventions;
import fourinarow.engine.notation.ReplayReader;
import fourinarow.engine.notation.ReplayReading;
import fourinarow.engine.rules.Rules;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A file of games or boards in any form. Opening it goes through it, to see how it is written and what must be assumed. */
public final class PositionFile {
    private final TextFile file;
    private final Shape shape;
    private final ReplayReader reader;
    private int items;
    private boolean readable;
    /** The first refusal that is not about one move. */
    private String wrongForm = "";

    /** An exception's message is the cause, fit to show. */
    public PositionFile(Path path, Rules rules, Conventions conventions, Optional<String> column) throws IOException {
        file = TextFile.at(path);
        Optional<StudyFile> studies = StudyFile.at(path, rules);
        shape = studies.isPresent() ? studies.get() : shape(file, rules, conventions, column);
        reader = new ReplayReader(rules, conventions);
        forEachItem(item -> reader.survey(item.text()));
        forEach((item, reading) -> {
            items++;
            readable |= reading instanceof ReplayReading.Understood;
            boolean ofForm = reading instanceof ReplayReading.Faulty faulty
                    ? faulty.refusal().move() == 0
                    : reading instanceof ReplayReading.OtherGame;
            if (ofForm && wrongForm.isEmpty()) {
                wrongForm = "Line " + item.line() + ": " + item.cause(reading, rules);
            }
        });
        if (items == 0) {
            throw new IOException("There is no game in it.");
        } else if (items > 1 && !readable && !wrongForm.isEmpty()) {
            throw new IOException("Nothing in it can be read. " + wrongForm);
        }
    }

    private static Shape shape(TextFile file, Rules rules, Conventions conventions, Optional<String> column)
            throws IOException {
        List<String> top = file.top();
        String start = String.join("\n", top);
        // What bare numbers hold, and which column of a table has games, can be guessed only for the classic game.
        Optional<Shape> json =
                rules.isClassic() || start.contains("\"") ? JsonFile.of(file, start, column) : Optional.empty();
        boolean ludii = !top.isEmpty() && top.get(0).matches("game=.*\\.lud");
        Optional<TableTop> table = json.isPresent() || ludii
                ? Optional.empty()
                : new TableFinder(top.stream().map(PlainText::common).toList(), column).find(rules.isClassic());
        if (table.isPresent()) {
            return table.get().choose(column, conventions.secondBegins().isPresent());
        } else if (json.isEmpty() && column.isPresent()) {
            throw new IOException("It is no table with a column " + column.get() + ".");
        }
        return json.orElse(new PlainText(rules, ludii));
    }

    public int size() {
        return items;
    }

    public List<String> heading() {
        return shape.heading();
    }

    public void forEach(BiConsumer<Item, ReplayReading> action) throws IOException {
        forEachItem(item -> action.accept(item, item.readBy(reader)));
    }

    /** What has been assumed, each with the option that changes it. */
    public List<String> notes() {
        return Stream.concat(
                        shape.note().stream(),
                        reader.assumptions().stream().sorted().map(PositionFile::note))
                .toList();
    }

    private void forEachItem(Consumer<Item> action) throws IOException {
        try (BufferedReader text = file.open()) {
            shape.forEach(text, action);
        }
    }

    private static String note(Assumption assumption) {
        return switch (assumption) {
            case COUNTS_FROM_ZERO ->
                "Columns were counted from 0 throughout, since some games have a 0. --count-from 1 changes that.";
            case COUNTS_FROM_ONE ->
                "Columns were counted from 1. Many programs count from 0: --count-from 0 changes that.";
            case X_BEGINS -> "X was taken to have moved first. --first o changes that.";
            case TOP_DOWN -> "A board's first row was taken as its top. --bottom-up changes that.";
        };
    }
}
