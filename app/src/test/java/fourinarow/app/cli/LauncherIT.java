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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./four} in a clone with a space in its name. A stand-in for Maven copies the jar that is already built. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a shell script")
class LauncherIT {
    @TempDir
    Path folder;

    @Test
    void itBuildsOnlyWhenTheJarIsMissingOrStaleAndKeepsTheBuildOffStandardOutput() throws Exception {
        Path clone = folder.resolve("my games");
        for (String file : List.of("four", ".mvn/tools.sh", "pom.xml", "app/pom.xml")) {
            Files.createDirectories(clone.resolve(file).getParent());
            Files.copy(Path.of("..", file), clone.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.createDirectories(clone.resolve("app/src/main"));
        Path maven = Files.writeString(folder.resolve("mvn"), """
                #!/bin/sh
                echo Maven ran; mkdir -p app/target; cp "%s" app/target/four.jar
                """.formatted(Jar.PATH));
        assertThat(maven.toFile().setExecutable(true)).isTrue();

        assertThat(errorsOfVersion(clone)).contains("Maven ran");
        assertThat(errorsOfVersion(clone)).isEmpty();
        Files.setLastModifiedTime(clone.resolve("app/target/four.jar"), FileTime.fromMillis(0));
        assertThat(errorsOfVersion(clone)).contains("Maven ran");
    }

    private String errorsOfVersion(Path clone) throws IOException {
        ProcessBuilder four = new ProcessBuilder(clone.resolve("four").toString(), "--version");
        four.environment().merge("PATH", folder.toString(), (path, first) -> first + ":" + path);
        Process process = four.start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).matches("four [\\d.]+\n");
        return new String(process.getErrorStream().readAllBytes(), UTF_8);
    }
}
