package fourinarow.app.input;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** How a file holds its games. It is read afresh each time, so that it never has to fit in memory. */
interface Shape {
    void forEach(BufferedReader text, Consumer<Item> action) throws IOException;

    /** The names of each item's columns. */
    default List<String> heading() {
        return List.of("input");
    }

    /** What was assumed about the structure, if anything. */
    default Optional<String> note() {
        return Optional.empty();
    }
}
