package fourinarow.app.input;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads lines as they arrive, in bounded memory: a line over the limit is handed over at once, cut short. */
public final class BoundedLines {
    private final Reader reader;
    private final int limit;
    private final CharBuffer buffer = CharBuffer.allocate(8192).flip();
    private boolean inLongLine;
    private boolean afterReturn;

    private BoundedLines(Reader reader, int limit) {
        this.reader = reader;
        this.limit = limit;
    }

    /** Of a longer line, the first {@code limit + 1} characters. */
    public static Stream<String> of(Reader reader, int limit) {
        BoundedLines lines = new BoundedLines(reader, limit);
        return Stream.generate(lines::next).takeWhile(Objects::nonNull);
    }

    private int read() {
        try {
            if (!buffer.hasRemaining()) {
                buffer.clear().limit(Math.max(0, reader.read(buffer.array())));
            }
            return buffer.hasRemaining() ? buffer.get() : -1;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private @Nullable String next() {
        StringBuilder line = new StringBuilder();
        for (int c = read(); c >= 0; c = read()) {
            boolean secondHalfOfBreak = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (secondHalfOfBreak) {
                continue;
            }
            boolean lineBreak = c == '\n' || c == '\r';
            if (inLongLine) {
                inLongLine = !lineBreak;
            } else if (lineBreak) {
                return line.toString();
            } else if (line.append((char) c).length() > limit) {
                inLongLine = true;
                return line.toString();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }
}
