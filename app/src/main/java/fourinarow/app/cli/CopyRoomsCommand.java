package fourinarow.app.cli;

import fourinarow.app.online.store.DatabaseCopy;
import fourinarow.app.online.store.PostgresUrl;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "copy-rooms",
        description = "Copies a data folder's online games, with every seat, into an empty PostgreSQL database.",
        sortOptions = false)
final class CopyRoomsCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private final DatabaseOption place = new DatabaseOption();

    @Override
    public Integer call() throws IOException {
        PostgresUrl target = place.postgres(spec)
                .orElseThrow(
                        () -> new ParameterException(spec.commandLine(), "--database must name where to copy them to"));
        long rooms = DatabaseCopy.copy(
                place.folder(),
                target,
                (table, rows) -> spec.commandLine().getErr().println(table + ": " + rows + " rows"));
        spec.commandLine().getOut().println("Copied " + rooms + " room(s) to " + target);
        return ExitCode.OK;
    }
}
