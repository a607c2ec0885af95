package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.app.input.BoundedLines;
import fourinarow.app.input.Item;
import fourinarow.engine.notation.Conventions;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.ReplayReader;
import fourinarow.engine.notation.ReplayReading.Understood;
import fourinarow.engine.rules.Replay;
import java.io.InputStreamReader;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import picocli.CommandLine.Parameters;

/** The positions of a command: its arguments, a file, or else standard input, line by line as it arrives. */
final class PositionInput extends Input {
    @Parameters(
            paramLabel = "POSITION",
            description = "Moves (4453, ddec, \"d1 d2 e1 c1\"), a link or a board. With no position and no file,"
                    + " each line of standard input is one, as unbroken digits from 1.")
    private List<String> arguments = List.of();

    @Override
    List<String> arguments() {
        return arguments;
    }

    /** Hands over each unfinished game in order, reports the rest on standard error, and returns the exit status. */
    int forEach(BiConsumer<Item, Replay> action) {
        BiConsumer<Item, Understood> unfinished = (item, found) -> {
            Replay game = found.game();
            if (game.isOver()) {
                refuse(item, "Move " + game.length() + " ends the game, so there is nothing left to play.");
            } else {
                action.accept(item, game);
            }
        };
        if (isAbsent()) {
            stream(unfinished);
        } else {
            forEachListed(unfinished);
        }
        return exitStatus();
    }

    private void stream(BiConsumer<Item, Understood> action) {
        boolean protocol = conventions().equals(Conventions.UNKNOWN);
        AtomicInteger number = new AtomicInteger();
        BoundedLines.of(new InputStreamReader(System.in, UTF_8), Notation.MAX_LENGTH)
                .forEach(line -> accept(
                        Item.of(number.incrementAndGet(), line),
                        protocol ? ReplayReader.readLine(rules(), line) : read(line),
                        action));
    }
}
