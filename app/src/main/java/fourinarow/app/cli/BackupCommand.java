package fourinarow.app.cli;

import fourinarow.app.online.store.SqliteBackup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "backup",
        description = "Copies a data folder's online games into one file, even while its server runs.")
final class BackupCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The file to write, which must not exist yet.")
    private Path file;

    @Mixin
    private final DataOption data = new DataOption();

    @Override
    public Integer call() throws IOException {
        boolean named = spec.commandLine().getParseResult().hasMatchedOption("--data");
        if (!named && DatabaseOption.inEnvironment().isPresent()) {
            throw new ParameterException(
                    spec.commandLine(),
                    DatabaseOption.VARIABLE + " is set, so the games are in PostgreSQL. Back them up with pg_dump,"
                            + " or name a folder with --data");
        }
        long rooms = SqliteBackup.write(data.folder, file);
        spec.commandLine().getOut().println("Copied " + rooms + " room(s) to " + file);
        return ExitCode.OK;
    }
}
