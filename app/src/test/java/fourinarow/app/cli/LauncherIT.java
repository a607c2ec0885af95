package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./four} in a clone with a space in its name. A stand-in for Maven copies the jar that is already built. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a shell script")
class LauncherIT {
    @TempDir
    Path folder;

    private Path clone;

    @BeforeEach
    void makeAClone() throws IOException {
        clone = folder.resolve("my games");
        for (String file : List.of("four", ".mvn/tools.sh", "pom.xml", "app/pom.xml", "tools/pom.xml")) {
            Files.createDirectories(clone.resolve(file).getParent());
            Files.copy(Path.of("..", file), clone.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.createDirectories(clone.resolve("app/src/main"));
        Path maven = Files.writeString(folder.resolve("mvn"), """
                #!/bin/sh
                echo Maven ran "$@"; mkdir -p app/target tools/target; cp "%s" app/target/four.jar
                case "$*" in *tools*) cp app/target/four.jar tools/target/four-dev.jar; esac
                """.formatted(Jar.PATH));
        assertThat(maven.toFile().setExecutable(true)).isTrue();
    }

    @Test
    void itBuildsOnlyWhenTheJarIsMissingOrStaleAndKeepsTheBuildOffStandardOutput() throws Exception {
        assertThat(errorsOfVersion()).contains("Maven ran");
        assertThat(errorsOfVersion()).isEmpty();
        Files.setLastModifiedTime(clone.resolve("app/target/four.jar"), FileTime.fromMillis(0));
        assertThat(errorsOfVersion()).contains("Maven ran");
    }

    @Test
    void theToolsAreBuiltOnlyForWhoeverRunsThem() throws Exception {
        assertThat(errorsOfVersion()).contains("--projects app");
        assertThat(errorsOfVersion("dev")).contains("--projects tools");
        assertThat(errorsOfVersion("dev")).isEmpty();

        Files.createDirectories(clone.resolve("tools/src/main"));

        assertThat(errorsOfVersion()).isEmpty();
        assertThat(errorsOfVersion("dev")).contains("--projects tools");
    }

    private String errorsOfVersion(String... command) throws IOException {
        ProcessBuilder four = new ProcessBuilder(clone.resolve("four").toString(), "--version");
        four.command().addAll(1, List.of(command));
        four.environment().merge("PATH", folder.toString(), (path, first) -> first + ":" + path);
        Process process = four.start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).matches("four [\\d.]+\n");
        return new String(process.getErrorStream().readAllBytes(), UTF_8);
    }
}
