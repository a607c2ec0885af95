package fourinarow.web.build;

import static java.nio.file.StandardOpenOption.APPEND;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Puts {@code NAME.br} beside each file of the page: a sixth smaller than gzip, but too slow for a server to make. It
 * holds a first visit to its size limit.
 */
public final class BrotliCopies {
    /** Only hashed files, since the server rewrites others. The engine comes later, and would take seconds to pack. */
    private static final String WANTED = "(?!engine)[\\w-]+\\.\\w{8}\\.(js|json|css)";

    /** What comes before Play can be pressed, in English. */
    private static final String FIRST_VISIT = "index\\.html|(first|style|page|en)\\.\\w{8}\\.\\w+";

    /** A slow phone takes about 2.5 s over this much: see docs/performance.md. */
    private static final int FIRST_VISIT_BYTES = 210_000;

    private BrotliCopies() {}

    /** Takes the folder of the built site. */
    public static void main(String[] args) throws IOException {
        if (!Brotli4jLoader.isAvailable()) {
            System.err.println("Brotli does not run on this system, so the site will be served gzipped");
            return;
        }
        Path site = Path.of(args[0]);
        Path list = site.resolve("files.txt");
        int firstVisit = 0;
        for (String name : Files.readAllLines(list)) {
            if (name.matches(WANTED) || name.matches(FIRST_VISIT)) {
                byte[] packed = Encoder.compress(Files.readAllBytes(site.resolve(name)));
                firstVisit += name.matches(FIRST_VISIT) ? packed.length : 0;
                if (name.matches(WANTED)) {
                    Files.write(site.resolve(name + ".br"), packed);
                    Files.writeString(list, name + ".br\n", APPEND);
                }
            }
        }
        String report =
                "A first visit loads " + firstVisit + " bytes with Brotli, of " + FIRST_VISIT_BYTES + " allowed";
        if (firstVisit > FIRST_VISIT_BYTES) {
            throw new IllegalStateException(report);
        }
        System.err.println(report);
    }
}
