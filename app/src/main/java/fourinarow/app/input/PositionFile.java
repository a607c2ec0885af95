package fourinarow.app.input;

import fourinarow.engine.notation.Assumption;
import fourinarow.engine.notation.Conventions;
import fourinarow.engine.notation.PositionReader;
import fourinarow.engine.notation.Reading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** A file of games or boards in any form. Opening it goes through it once, to see how it is written. */
public final class PositionFile {
    private static final int TOP_LINES = 20;

    private final Shape shape;
    private final PositionReader reader;
    private int items;

    /** An exception's message is the cause, fit to show. */
    public PositionFile(Path path, Conventions conventions, Optional<String> column) throws IOException {
        TextFile file = TextFile.at(path);
        List<String> top;
        try (Stream<String> lines = file.lines()) {
            top = lines.limit(TOP_LINES).toList();
        }
        Optional<Shape> json = JsonFile.of(file, String.join("\n", top), column);
        Optional<Shape> structure = json.isPresent()
                ? json
                : new TableFinder(file, top, column).find().map(Shape.class::cast);
        if (structure.isEmpty() && column.isPresent()) {
            throw new IOException("It has no heading with a column " + column.get() + ".");
        }
        shape = structure.orElse(new PlainText(file));
        if (shape instanceof Table table && conventions.secondBegins().isEmpty() && table.hidesWhoBegan()) {
            throw new IOException(
                    "Its discs are numbers, and it does not say who began. Give --first x if 1 did, or --first o if 2 did.");
        }
        reader = new PositionReader(conventions);
        shape.forEach(item -> {
            items++;
            reader.survey(item.text());
        });
    }

    public int size() {
        return items;
    }

    public List<String> heading() {
        return shape.heading();
    }

    public void forEach(BiConsumer<Item, Reading> action) throws IOException {
        shape.forEach(item -> action.accept(item, reader.read(item.text())));
    }

    /** What has been assumed so far, each with the option that changes it. */
    public List<String> notes() {
        return Stream.concat(
                        shape.note().stream(),
                        reader.assumptions().stream().sorted().map(PositionFile::note))
                .toList();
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
