package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.app.match.MatchCommand;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The entry point of the jar. */
@Command(
        name = "four",
        description = "Four in a Row. With no command, serves the game and opens it in the browser.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Four.Version.class)
public final class Four implements Callable<Integer> {
    private static final List<Class<?>> COMMANDS = List.of(
            ServeCommand.class,
            ExportCommand.class,
            BackupCommand.class,
            CopyRoomsCommand.class,
            MoveCommand.class,
            SolveCommand.class,
            ReviewCommand.class,
            MatchCommand.class);

    private Four() {}

    public static void main(String[] args) {
        if (args.length > 0 && args[0].equals("dev")) {
            System.err.println("four: the developers' tools are not in this jar. Run ./four dev in a checkout");
            System.exit(CommandLine.ExitCode.USAGE);
        }
        // The system's own encoding may have no room for the names in a table.
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        System.exit(CommandLines.run(commandLine(args).setOut(out), args));
    }

    /** Building every command's options takes longer than most answers, so only the one that the arguments name is built. */
    public static CommandLine commandLine(String... args) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(type -> args.length > 0
                        && type.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        CommandLine four = new CommandLine(new Four());
        (named.isEmpty() ? COMMANDS : named).forEach(four::addSubcommand);
        return CommandLines.configured(four);
    }

    @Override
    public Integer call() {
        return commandLine().execute("serve");
    }

    public static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"four " + Four.class.getPackage().getImplementationVersion()};
        }
    }
}
