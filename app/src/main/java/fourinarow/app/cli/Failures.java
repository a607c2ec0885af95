package fourinarow.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Reports a failure of the surroundings in one line, with exit status 1. Only a bug shows a stack trace. */
final class Failures implements IExecutionExceptionHandler {
    static final String UNHEARD = "standard output takes no more";

    @Override
    public int handleExecutionException(Exception thrown, CommandLine command, ParseResult parsed) throws Exception {
        Throwable cause = thrown instanceof UncheckedIOException ? thrown.getCause() : thrown;
        if (!(cause instanceof IOException failure)) {
            throw thrown;
        }
        command.getErr().println("four: " + failure.getMessage() + missingReason(failure));
        return 1;
    }

    /** picocli quotes the arguments that it cannot place, and a database's URL may hold a password. */
    static ParameterException withoutDatabaseUrl(ParameterException wrong, String[] arguments) {
        String message = String.valueOf(wrong.getMessage());
        for (String argument : arguments) {
            int url = argument.indexOf("postgres");
            if (url >= 0 && argument.contains("://")) {
                message = message.replace(argument.substring(url), "postgresql://…");
            }
        }
        return message.equals(wrong.getMessage()) ? wrong : new ParameterException(wrong.getCommandLine(), message);
    }

    /** The JDK's commonest file exceptions say no more than the file's name. */
    private static String missingReason(IOException failure) {
        if (!(failure instanceof FileSystemException file) || file.getReason() != null) {
            return "";
        }
        if (file instanceof NoSuchFileException) {
            return ": no such file or folder";
        }
        if (file instanceof FileAlreadyExistsException) {
            return ": a file is in the way";
        }
        return file instanceof AccessDeniedException ? ": permission denied" : "";
    }
}
