package fourinarow.app.input;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Stops a parser before one row or value can fill the memory. */
final class Ration extends FilterReader {
    /** A megabyte, and what a parser reads ahead. */
    private static final int MOST = (1 << 20) + (1 << 14);

    private int taken;

    Ration(Reader text) {
        super(text);
    }

    /** The next row or value starts here. */
    void renew() {
        taken = 0;
    }

    boolean isSpent() {
        return taken > MOST;
    }

    @Override
    public int read(char[] buffer, int from, int length) throws IOException {
        int count = super.read(buffer, from, length);
        taken += count;
        if (isSpent()) {
            throw new IOException("too long");
        }
        return count;
    }
}
