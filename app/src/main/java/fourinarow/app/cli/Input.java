package fourinarow.app.cli;

import fourinarow.engine.notation.Entry;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.analysis.NotationWords;
import fourinarow.play.messages.English;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What a command is given in its arguments or in a file. Each refusal is one line on standard error. */
abstract class Input {
    @Option(names = "--file", paramLabel = "F", description = "Read them from this file instead, in the same forms.")
    private @Nullable Path file;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command = CommandSpec.create();

    private @Nullable List<Entry> listed;
    private boolean refused;

    abstract List<String> arguments();

    /** Whether there is neither an argument nor a file. */
    final boolean isAbsent() {
        return file == null && arguments().isEmpty();
    }

    final List<Entry> listed() {
        if (file != null && !arguments().isEmpty()) {
            throw wrongUsage("Give moves or --file, not both.");
        }
        if (listed == null) {
            listed = file == null ? readArguments() : read(file);
        }
        return listed;
    }

    /** Hands over what was read, or reports why nothing was. */
    final void accept(Entry entry, Consumer<Reading.Found> action) {
        stopIfUnheard();
        if (entry.reading() instanceof Reading.Found found) {
            action.accept(found);
        } else if (entry.reading() instanceof Refusal refusal) {
            boolean namesFile = !arguments().isEmpty() && new File(arguments().get(entry.line() - 1)).isFile();
            refuse(entry, namesFile ? "That is a file. Put --file before it." : English.of(NotationWords.of(refusal)));
        }
    }

    final void refuse(Entry entry, String cause) {
        refuse((arguments().isEmpty() ? "Line " : "Argument ") + entry.line(), cause);
    }

    final void refuse(String place, String cause) {
        refused = true;
        command.commandLine().getErr().println(place + ": " + cause);
    }

    final int exitStatus() {
        return refused ? 1 : 0;
    }

    final ParameterException wrongUsage(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    private List<Entry> readArguments() {
        List<Entry> entries = new ArrayList<>();
        for (String argument : arguments()) {
            entries.add(new Entry(entries.size() + 1, Notation.read(argument)));
        }
        return entries;
    }

    private List<Entry> read(Path path) {
        try {
            return Notation.readAll(TextFile.read(path));
        } catch (IOException e) {
            refuse(path.toString(), String.valueOf(e.getMessage()));
            return List.of();
        }
    }

    /** Java hides a closed pipe or a full disk, and {@code four solve | head} would otherwise work on to the end. */
    private static void stopIfUnheard() {
        if (System.out.checkError()) {
            throw new UncheckedIOException(new IOException("standard output takes no more"));
        }
    }
}
