package fourinarow.app.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** {@code --data}. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder of online games (default: ${DEFAULT-VALUE}).")
    Path folder = Desktop.dataFolder();
}
