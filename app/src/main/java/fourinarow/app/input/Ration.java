package fourinarow.app.input;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Stops a parser before one row or value can fill the memory. */
final class Ration extends FilterReader {
    /** A megabyte, and what a parser reads ahead. */
    private static final int MOST = (1 << 20) + (1 << 14);

    private int line = 1;
    private int taken;

    Ration(Reader text) {
        super(text);
    }

    /** The next row or value starts here. */
    void renew(int atLine) {
        line = atLine;
        taken = 0;
    }

    @Override
    public int read(char[] buffer, int from, int length) throws IOException {
        int count = super.read(buffer, from, length);
        taken += count;
        if (taken > MOST) {
            throw new IOException(
                    "Line " + line + " starts a row or value of more than 1 MB. Is a quote or bracket never closed?");
        }
        return count;
    }
}
