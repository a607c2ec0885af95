package fourinarow.app.cli;

import fourinarow.app.http.SiteFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "export", description = "Writes the game as a static site that works on any host, under any sub-path.")
final class ExportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The folder to write; it is made if it is missing.")
    private Path folder;

    @Override
    public Integer call() throws IOException {
        SiteFiles.bundled().export(folder);
        spec.commandLine().getErr().println("Wrote the site to " + folder + ". Online play needs 'four serve'.");
        return ExitCode.OK;
    }
}
