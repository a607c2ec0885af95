package fourinarow.engine.solver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine as another program meets it: a module, with nothing beside it. */
class LibraryTest {
    private static final Path MODULE = Path.of("target", "classes");

    @Test
    void theModuleExportsWhatIsPromisedAndNeedsOnlyTheJdk() {
        ModuleDescriptor module =
                ModuleFinder.of(MODULE).find("fourinarow.engine").orElseThrow().descriptor();
        assertThat(module.exports())
                .map(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrder(
                        "fourinarow.engine.game",
                        "fourinarow.engine.notation",
                        "fourinarow.engine.rules",
                        "fourinarow.engine.solver");
        assertThat(module.requires())
                .filteredOn(needed -> !needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                .map(ModuleDescriptor.Requires::name)
                .containsExactly("java.base");
    }

    @Test
    void theExampleInTheDocsPrintsWhatItsCommentsSay(@TempDir Path folder) throws IOException {
        List<String> example = Files.readAllLines(Path.of("..", "docs", "solver.md")).stream()
                .dropWhile(line -> !line.equals("```java"))
                .skip(1)
                .takeWhile(line -> !line.equals("```"))
                .toList();
        Path source = Files.writeString(folder.resolve("Example.java"), """
            import fourinarow.engine.game.*;
            import fourinarow.engine.solver.*;
            class Example { public static void main(String[] args) {
            %s
            } }
            """.formatted(String.join("\n", example)));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process run = new ProcessBuilder(
                        java, "-p", MODULE.toString(), "--add-modules", "fourinarow.engine", source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(run.inputReader(UTF_8).lines())
                .hasSize(3)
                .isEqualTo(example.stream()
                        .filter(line -> line.contains("// "))
                        .map(line -> line.substring(line.indexOf("// ") + 3))
                        .toList());
    }
}
