package fourinarow.app.input;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import fourinarow.engine.notation.Notation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A user's file, in whichever encoding it was saved. */
record TextFile(Path path, Charset charset) {
    private static final int SAMPLE_BYTES = 1 << 20;
    /** Digits give the detector too little to tell any others apart. */
    private static final Pattern ENCODINGS = Pattern.compile("UTF-.*|windows-1252|ISO-8859-1");

    static TextFile at(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            String name = Stream.of(new CharsetDetector()
                            .setText(in.readNBytes(SAMPLE_BYTES))
                            .detectAll())
                    .filter(match -> match.getConfidence() > 10)
                    .map(CharsetMatch::getName)
                    .filter(ENCODINGS.asMatchPredicate())
                    .findFirst()
                    .orElse("windows-1252");
            return new TextFile(path, Charset.forName(name.replace("ISO-8859-1", "windows-1252")));
        }
    }

    Reader open() throws IOException {
        BufferedReader text = new BufferedReader(new InputStreamReader(Files.newInputStream(path), charset));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }

    /** Each is cut short just past the limit for one game. Close the stream. */
    Stream<String> lines() throws IOException {
        Reader text = open();
        BoundedLines lines = new BoundedLines(text, Notation.MAX_LENGTH);
        return Stream.generate(() -> next(lines))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .onClose(() -> close(text));
    }

    private static Optional<String> next(BoundedLines lines) {
        try {
            return Optional.ofNullable(lines.next());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void close(Reader text) {
        try {
            text.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
