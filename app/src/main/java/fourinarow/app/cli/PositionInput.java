package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Entry;
import fourinarow.engine.notation.Notation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import picocli.CommandLine.Parameters;

/** The positions of a command: its arguments, a file, or else standard input, line by line as it arrives. */
final class PositionInput extends Input {
    @Parameters(
            paramLabel = "POSITION",
            description = "Moves (4453, ddec, \"d1 d2 e1 c1\"), a link or a board. With no position and no file,"
                    + " each line of standard input is one, in the digits 1 to 7.")
    private List<String> arguments = List.of();

    @Override
    List<String> arguments() {
        return arguments;
    }

    /** How many positions there are, good or bad; empty for standard input. */
    OptionalInt count() {
        return isAbsent() ? OptionalInt.empty() : OptionalInt.of(listed().size());
    }

    /** Hands over each unfinished game in order, reports the rest on standard error, and returns the exit status. */
    int forEach(Consumer<Game> action) {
        if (isAbsent()) {
            stream(action);
        } else {
            listed().forEach(entry -> acceptUnfinished(entry, action));
        }
        return exitStatus();
    }

    private void stream(Consumer<Game> action) {
        BoundedLines lines =
                new BoundedLines(new BufferedReader(new InputStreamReader(System.in, UTF_8)), Notation.MAX_LENGTH);
        try {
            int number = 0;
            for (String line = lines.next(); line != null; line = lines.next()) {
                acceptUnfinished(new Entry(++number, Notation.readLine(line)), action);
            }
        } catch (IOException e) {
            refuse("Standard input", String.valueOf(e.getMessage()));
        }
    }

    private void acceptUnfinished(Entry entry, Consumer<Game> action) {
        accept(entry, found -> {
            Game game = found.game();
            if (game.position().isOver()) {
                refuse(entry, "Move " + game.length() + " ends the game, so there is nothing left to play.");
            } else {
                action.accept(game);
            }
        });
    }
}
