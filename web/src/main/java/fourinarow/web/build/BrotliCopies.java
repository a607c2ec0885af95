package fourinarow.web.build;

import static java.nio.file.StandardOpenOption.APPEND;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Puts {@code NAME.br} beside each file of a first visit: a sixth smaller than gzip, but too slow for a server to make. */
public final class BrotliCopies {
    /** Only hashed files, since the server rewrites others. The engine comes later, and would take seconds to pack. */
    private static final String WANTED = "(?!engine)[\\w-]+\\.\\w{8}\\.(js|json|css)";

    private BrotliCopies() {}

    /** Takes the folder of the built site. */
    public static void main(String[] args) throws IOException {
        if (!Brotli4jLoader.isAvailable()) {
            System.err.println("Brotli does not run on this system, so the site will be served gzipped");
            return;
        }
        Path site = Path.of(args[0]);
        Path list = site.resolve("files.txt");
        for (String name : Files.readAllLines(list)) {
            if (name.matches(WANTED)) {
                Files.write(site.resolve(name + ".br"), Encoder.compress(Files.readAllBytes(site.resolve(name))));
                Files.writeString(list, name + ".br\n", APPEND);
            }
        }
    }
}
