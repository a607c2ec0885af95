package fourinarow.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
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
