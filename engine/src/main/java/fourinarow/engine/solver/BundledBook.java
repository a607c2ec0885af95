package fourinarow.engine.solver;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The opening book inside the jar. For the JVM only: a browser fetches the file and calls {@link OpeningBook#read}. */
public final class BundledBook {
    private BundledBook() {}

    /** Reads the book afresh, in a few milliseconds. */
    public static OpeningBook load() {
        try (InputStream file = BundledBook.class.getResourceAsStream("book.bin")) {
            return OpeningBook.read(file == null ? new byte[0] : file.readAllBytes())
                    .orElseThrow(() -> new IllegalStateException("the jar's opening book is missing or damaged"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
