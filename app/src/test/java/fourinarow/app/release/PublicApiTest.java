package fourinarow.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** A program that was compiled against a release must still compile and run. The recorded file is never regenerated. */
class PublicApiTest {
    private static final Path CLASSES = Path.of("..", "engine", "target", "classes");
    private static final Path RELEASED = Path.of("src", "test", "resources", "released", "api.txt");

    @Test
    void everyReleasedSignatureStands() throws IOException {
        assertThat(signatures()).containsAll(Files.readAllLines(RELEASED));
    }

    @Test
    void noReleasedTypeAsksMoreOfThoseWhoImplementIt() throws IOException {
        assertThat(signatures())
                .filteredOn(line -> line.contains(" abstract "))
                .isSubsetOf(Files.readAllLines(RELEASED));
    }

    @Test
    void theReleasedPackagesAreStillExported() {
        assertThat(javap("module-info"))
                .contains(
                        "  exports fourinarow.engine.game;",
                        "  exports fourinarow.engine.notation;",
                        "  exports fourinarow.engine.solver;");
    }

    /** Each visible member of the released types, after its type's name; constants have their values and places. */
    private static List<String> signatures() throws IOException {
        List<String> signatures = new ArrayList<>();
        for (String type : Files.readAllLines(RELEASED).stream()
                .map(line -> line.split(" ", 2)[0])
                .distinct()
                .toList()) {
            int ordinal = 0;
            for (String line : javap(type.replace('.', '/'))) {
                String member = line.strip();
                if (member.startsWith("public") || member.startsWith("protected")) {
                    boolean constant = member.matches("public static final " + Pattern.quote(type) + " [A-Z_]+;");
                    signatures.add(type + " " + member + (constant ? " #" + ordinal++ : ""));
                }
            }
        }
        return signatures;
    }

    private static List<String> javap(String file) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text, true);
        String path = CLASSES.resolve(file + ".class").toString();
        ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-protected", "-constants", path);
        return text.toString().lines().toList();
    }
}
