package fourinarow.app.input;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines as they arrive, in bounded memory: a line over the limit is handed over at once, cut short. */
public final class BoundedLines {
    private final Reader reader;
    private final int limit;
    private boolean inLongLine;
    private boolean afterReturn;

    public BoundedLines(Reader reader, int limit) {
        this.reader = reader;
        this.limit = limit;
    }

    /** The next line, or the first {@code limit + 1} characters of a longer one; null at the end. */
    public @Nullable String next() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int c = reader.read(); c >= 0; c = reader.read()) {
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
