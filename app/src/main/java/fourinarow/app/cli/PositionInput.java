package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Entry;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.words.NotationWords;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The positions of a command: its arguments, a file, or else standard input, line by line as it arrives. */
final class PositionInput {
    @Parameters(
            paramLabel = "POSITION",
            description = "Moves (4453, ddec, \"d1 d2 e1 c1\"), a link or a board. With no position and no file,"
                    + " each line of standard input is one, in the digits 1 to 7.")
    private List<String> arguments = List.of();

    @Option(names = "--file", paramLabel = "F", description = "Read the positions from this file.")
    private @Nullable Path file;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command = CommandSpec.create();

    private @Nullable List<Entry> listed;
    private boolean refused;

    /** How many positions there are, good or bad; empty for standard input. */
    OptionalInt count() {
        return streams() ? OptionalInt.empty() : OptionalInt.of(listed().size());
    }

    /** Hands over each unfinished game in order, reports the rest on standard error, and returns the exit status. */
    int forEach(Consumer<Game> action) {
        if (streams()) {
            stream(action);
        } else {
            listed().forEach(entry -> accept(entry, action));
        }
        return refused ? 1 : 0;
    }

    private boolean streams() {
        return file == null && arguments.isEmpty();
    }

    private void stream(Consumer<Game> action) {
        BoundedLines lines =
                new BoundedLines(new BufferedReader(new InputStreamReader(System.in, UTF_8)), Notation.MAX_LENGTH);
        try {
            int number = 0;
            for (String line = lines.next(); line != null; line = lines.next()) {
                accept(new Entry(++number, Notation.readLine(line)), action);
            }
        } catch (IOException e) {
            refuse("Standard input", String.valueOf(e.getMessage()));
        }
    }

    private List<Entry> listed() {
        if (file != null && !arguments.isEmpty()) {
            throw new ParameterException(command.commandLine(), "Give positions or --file, not both.");
        }
        if (listed == null) {
            listed = file == null ? readArguments() : read(file);
        }
        return listed;
    }

    private List<Entry> readArguments() {
        List<Entry> entries = new ArrayList<>();
        for (String argument : arguments) {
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

    private void accept(Entry entry, Consumer<Game> action) {
        String place = (arguments.isEmpty() ? "Line " : "Argument ") + entry.line();
        if (entry.reading() instanceof Reading.Found found) {
            Game game = found.game();
            if (game.position().isOver()) {
                refuse(place, "Move " + game.length() + " ends the game, so there is nothing left to play.");
            } else {
                action.accept(game);
            }
        } else if (entry.reading() instanceof Refusal refusal) {
            refuse(place, NotationWords.of(refusal));
        }
    }

    private void refuse(String place, String cause) {
        refused = true;
        command.commandLine().getErr().println(place + ": " + cause);
    }
}
