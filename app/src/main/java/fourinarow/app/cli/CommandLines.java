package fourinarow.app.cli;

import picocli.CommandLine;

/** How every command line of ours reads its arguments, reports a failure and chooses its exit status. */
public final class CommandLines {
    private CommandLines() {}

    /** Reaches only the subcommands that have been added by now. */
    public static CommandLine configured(CommandLine commands) {
        CommandLine.IParameterExceptionHandler usage = commands.getParameterExceptionHandler();
        return commands.setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(new Failures())
                .setParameterExceptionHandler(
                        (wrong, all) -> usage.handleParseException(Failures.withoutDatabaseUrl(wrong, all), all));
    }

    /** Runs a command, and gives the process's exit status. */
    public static int run(CommandLine commands, String[] args) {
        try {
            int status = commands.execute(args);
            return status == 0 && System.out.checkError() ? fail(Failures.UNHEARD) : status;
        } catch (OutOfMemoryError full) {
            return fail("Java has too little memory for this. Allow it more, as with JDK_JAVA_OPTIONS=-Xmx1g");
        }
    }

    private static int fail(String cause) {
        System.err.println("four: " + cause);
        return 1;
    }
}
