package fourinarow.app.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import fourinarow.engine.notation.Notation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.mozilla.universalchardet.ReaderFactory;

/** A user's file, in whichever encoding it was saved. */
record TextFile(Path path) {
    private static final int TOP_LINES = 200;
    private static final int TOP_CHARACTERS = 100_000;

    /** Refuses what is no text at all, by what it seems to be. */
    static TextFile at(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            String start = new String(in.readNBytes(64), ISO_8859_1);
            if (start.startsWith("PK\3\4") || start.startsWith("ÐÏ\21à")) {
                throw new IOException("It is a spreadsheet or a zip archive, not text. Save it as CSV, or unpack it.");
            } else if (start.startsWith("\37\213")) {
                throw new IOException("It is compressed. Unpack it first, as with gunzip.");
            } else if (start.matches("(?s)(?!ÿþ|þÿ).*\0.*")) {
                throw new IOException(
                        "It is not text, or it is UTF-16 with no byte-order mark. Save it as UTF-8 text.");
            }
        }
        return new TextFile(path);
    }

    BufferedReader open() throws IOException {
        return ReaderFactory.createBufferedReader(path.toFile(), Charset.forName("windows-1252"));
    }

    /** Enough of the first lines to tell its form by. */
    List<String> top() throws IOException {
        try (BufferedReader text = open()) {
            AtomicInteger characters = new AtomicInteger();
            return BoundedLines.of(text, Notation.MAX_LENGTH)
                    .limit(TOP_LINES)
                    .takeWhile(line -> characters.getAndAdd(line.length()) < TOP_CHARACTERS)
                    .toList();
        }
    }
}
