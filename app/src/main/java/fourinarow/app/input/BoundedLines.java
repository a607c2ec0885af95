package fourinarow.app.input;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.stream.Stream;

/** Reads lines as they arrive, in bounded memory: a line over the limit is handed over at once, cut short. */
public final class BoundedLines extends FilterReader {
    private final int longest;
    private long lineLength;

    private BoundedLines(Reader reader, int longest) {
        super(reader);
        this.longest = longest;
    }

    /** Of a longer line, the first {@code limit + 1} characters. */
    public static Stream<String> of(Reader reader, int limit) {
        return new BufferedReader(new BoundedLines(reader, limit + 1)).lines();
    }

    /** Ends a long line early with a CR. Of its rest only an LF is kept, which makes one line break with that CR. */
    @Override
    public int read(char[] buffer, int from, int length) throws IOException {
        int count = super.read(buffer, from, length);
        int end = from;
        for (int at = from; at < from + count; at++) {
            char c = buffer[at];
            if (lineLength <= longest || c == '\n') {
                buffer[end++] = lineLength == longest && c != '\n' ? '\r' : c;
            }
            lineLength = c == '\n' || c == '\r' ? 0 : lineLength + 1;
        }
        return count < 0 ? count : end - from;
    }
}
