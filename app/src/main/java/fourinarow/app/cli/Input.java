package fourinarow.app.cli;

import fourinarow.app.input.Item;
import fourinarow.app.input.PositionFile;
import fourinarow.app.input.StudyFile;
import fourinarow.app.terminal.RulesOption;
import fourinarow.engine.notation.Conventions;
import fourinarow.engine.notation.ReplayReader;
import fourinarow.engine.notation.ReplayReading;
import fourinarow.engine.notation.ReplayReading.Understood;
import fourinarow.engine.rules.Rules;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What a command is given in its arguments or in a file. Each refusal is one line on standard error. */
abstract class Input {
    enum Symbol {
        X,
        O
    }

    @Option(
            names = "--file",
            paramLabel = "F",
            description = "Read them from this file instead: text, CSV or JSON. - is standard input.")
    private @Nullable Path path;

    @Option(names = "--count-from", paramLabel = "0|1", description = "The number of the left column.")
    private @Nullable Integer countFrom;

    @Option(names = "--first", paramLabel = "x|o", description = "Who began, on a board with as many of each.")
    private @Nullable Symbol first;

    @Option(names = "--bottom-up", description = "A board's first row is its lowest.")
    private boolean bottomUp;

    @Option(
            names = "--column",
            paramLabel = "NAME",
            description = "The column of a table, or the field of JSON, that has the games.")
    private @Nullable String column;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command = CommandSpec.create();

    private Optional<PositionFile> file = Optional.empty();
    private BiConsumer<Item, String> onRefusal = (item, cause) -> {};
    private Rules rules = Rules.CLASSIC;
    private @Nullable Path copy;
    private boolean opened;
    private boolean refused;

    abstract List<String> arguments();

    /**
     * Settles which game is read: the option's, or else the one that all arguments say they are of, as links do, or a study. Call it
     * before anything else. Without it, the game is the classic one.
     */
    final Rules settleRules(RulesOption option) {
        List<Optional<Rules>> named =
                arguments().stream().map(ReplayReader::rulesOf).distinct().toList();
        rules = option.given()
                .or(() -> named.size() == 1 ? named.get(0) : Optional.empty())
                .or(this::rulesOfStudy)
                .orElse(Rules.CLASSIC);
        return rules;
    }

    final Rules rules() {
        return rules;
    }

    /** Whether there is neither an argument nor a file. */
    final boolean isAbsent() {
        return path == null && arguments().isEmpty();
    }

    /** How many there are, good or bad; 0 for the lines of standard input. */
    final int count() {
        return file().map(PositionFile::size).orElse(arguments().size());
    }

    final List<String> heading() {
        return file().map(PositionFile::heading).orElse(List.of("input"));
    }

    /** Hears of each refused item too, in its turn. */
    final void onRefusal(BiConsumer<Item, String> listener) {
        onRefusal = listener;
    }

    /** Hands over each argument or item of the file that can be read, and reports the others. */
    final void forEachListed(BiConsumer<Item, Understood> action) {
        file().ifPresent(open -> {
            try {
                open.forEach((item, reading) -> accept(item, reading, action));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        for (int i = 0; i < arguments().size(); i++) {
            acceptArgument(Item.of(i + 1, arguments().get(i)), action);
        }
    }

    private void acceptArgument(Item argument, BiConsumer<Item, Understood> action) {
        try {
            for (Item item :
                    StudyFile.of(argument.text(), rules).map(StudyFile::items).orElse(List.of(argument))) {
                accept(new Item(argument.line(), item.text(), item.columns(), ""), read(item.text()), action);
            }
        } catch (IOException unreadable) {
            refuse(argument, cause(unreadable));
        }
    }

    /** Whatever is wrong with it is reported when it is read. */
    private Optional<Rules> rulesOfStudy() {
        try {
            return (path == null
                            ? StudyFile.of(String.join("\n", arguments()), rules)
                            : StudyFile.at(rereadable(path), rules))
                    .map(StudyFile::rules);
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    final void accept(Item item, ReplayReading reading, BiConsumer<Item, Understood> action) {
        // Java hides a closed pipe or a full disk, and "four solve | head" would otherwise work on to the end.
        if (System.out.checkError()) {
            throw new UncheckedIOException(new IOException(Failures.UNHEARD));
        } else if (reading instanceof Understood found) {
            action.accept(item, found);
        } else {
            boolean namesFile = !arguments().isEmpty() && new File(item.text()).isFile();
            refuse(item, namesFile ? "That is a file. Put --file before it." : item.cause(reading, rules));
        }
    }

    final String place(Item item) {
        return (arguments().isEmpty() ? "Line " : "Argument ") + item.line();
    }

    final void refuse(Item item, String cause) {
        refuse(place(item), cause);
        onRefusal.accept(item, cause);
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

    final Conventions conventions() {
        if (countFrom != null && countFrom != 0 && countFrom != 1) {
            throw wrongUsage("--count-from is 0 or 1, not " + countFrom + ".");
        }
        return new Conventions(
                Optional.ofNullable(countFrom), Optional.ofNullable(first).map(Symbol.O::equals), bottomUp);
    }

    final ReplayReading read(String text) {
        return ReplayReader.readAlone(rules, conventions(), text);
    }

    private Optional<PositionFile> file() {
        if (path != null && !arguments().isEmpty()) {
            throw wrongUsage("Give moves or --file, not both.");
        } else if (path != null && !opened) {
            opened = true;
            file = open(path);
        }
        return file;
    }

    private Optional<PositionFile> open(Path named) {
        try {
            if (Files.isDirectory(named)) {
                throw new IOException("It is a folder, not a file.");
            }
            PositionFile found = new PositionFile(rereadable(named), rules, conventions(), Optional.ofNullable(column));
            found.notes().forEach(note -> command.commandLine().getErr().println("Note: " + note));
            return Optional.of(found);
        } catch (IOException failure) {
            refuse(named.toString(), cause(failure));
        } catch (UncheckedIOException failure) {
            refuse(named.toString(), cause(Objects.requireNonNull(failure.getCause())));
        }
        return Optional.empty();
    }

    private static String cause(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "There is no such file.";
        } else if (failure instanceof CharacterCodingException) {
            return "Its encoding is not clear. Save it as UTF-8.";
        }
        return failure instanceof AccessDeniedException
                ? "You have no permission to read it."
                : String.valueOf(failure.getMessage());
    }

    /** A file is gone through more than once, so a pipe is first copied to the disk. */
    private Path rereadable(Path named) throws IOException {
        if (copy != null) {
            return copy;
        }
        boolean standard = named.toString().equals("-");
        if (!standard && Files.isRegularFile(named)) {
            return named;
        }
        try (InputStream pipe = standard ? System.in : Files.newInputStream(named)) {
            copy = Files.createTempFile("four", ".txt");
            copy.toFile().deleteOnExit();
            try (OutputStream out = Files.newOutputStream(copy)) {
                pipe.transferTo(out);
            }
            return copy;
        }
    }
}
