package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a user's file in whichever encoding it was saved. */
final class TextFile {
    private static final int MAX_MB = 16;

    /** Each line costs far more memory than its text, so a file of very short ones needs a limit of its own. */
    private static final int MAX_LINES = 500_000;

    private TextFile() {}

    /** The whole text; an exception's message is the cause, fit to show. */
    static String read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("It is a folder, not a file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_MB << 20);
            if (in.read() >= 0) {
                throw new IOException("It is larger than " + MAX_MB + " MB. Standard input takes any number of lines.");
            }
            String text = decode(bytes);
            if (text.lines().count() > MAX_LINES) {
                throw new IOException("It has more than " + MAX_LINES + " lines. Standard input takes any number.");
            }
            return text;
        } catch (NoSuchFileException e) {
            throw new IOException("There is no such file.", e);
        } catch (AccessDeniedException e) {
            throw new IOException("You have no permission to read it.", e);
        }
    }

    private static String decode(byte[] bytes) {
        // UTF-16 shows in its byte-order mark, or else in the zero half of a first character that is ASCII.
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFF || bytes[1] == 0)) {
            return new String(bytes, UTF_16LE);
        }
        if (bytes.length >= 2 && (bytes[0] == (byte) 0xFE || bytes[0] == 0)) {
            return new String(bytes, UTF_16BE);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, ISO_8859_1);
        }
    }
}
