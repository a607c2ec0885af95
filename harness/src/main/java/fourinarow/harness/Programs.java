package fourinarow.harness;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Programs that some tests need, and that someone who has only a JDK and Maven may lack. */
public final class Programs {
    private Programs() {}

    /** The first of these that is installed. */
    public static Optional<Path> find(String... names) {
        // Debian keeps servers off an ordinary user's PATH.
        return Stream.concat(Stream.of(System.getenv("PATH").split(File.pathSeparator)), Stream.of("/usr/sbin"))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /** Without the program the test is skipped, and says so. With {@code -DskipNothing}, as in CI, it fails. */
    public static Path need(String... names) {
        return find(names).orElseGet(() -> lack(names[0] + " on the PATH"));
    }

    static Path lack(String program) {
        String reason = "This test needs " + program + ".";
        if (Boolean.getBoolean("skipNothing")) {
            throw new AssertionError(reason);
        }
        System.err.println("Skipped: " + reason);
        return Assumptions.abort(reason);
    }
}
