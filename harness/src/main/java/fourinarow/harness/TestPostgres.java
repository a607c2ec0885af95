package fourinarow.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One PostgreSQL for all the tests of a JVM. Where it is not installed, they are skipped as {@link Programs} says. */
public final class TestPostgres {
    private static @Nullable PostgresProcess shared;

    private TestPostgres() {}

    /** The URL of a new, empty database. */
    public static String freshUrl() {
        try {
            return shared().freshUrl();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A test leaves its settings alone. */
    public static synchronized PostgresProcess shared() throws IOException {
        need();
        if (shared == null) {
            shared = new PostgresProcess("fsync=off");
        }
        return shared;
    }

    /** The folder of its programs. A test that starts a PostgreSQL of its own calls this first. */
    public static Path need() {
        return PostgresProcess.programs().orElseGet(() -> Programs.lack("PostgreSQL"));
    }
}
