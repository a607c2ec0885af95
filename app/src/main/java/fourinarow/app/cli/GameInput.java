package fourinarow.app.cli;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Reading;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** Games with their moves, finished or not: one as the argument, or any number in a file. */
final class GameInput extends Input {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "Moves (4453, ddec, \"d1 d2 e1 c1\") or a link.")
    private @Nullable String argument;

    @Override
    List<String> arguments() {
        return argument == null ? List.of() : List.of(argument);
    }

    /** Hands over each game in order, reports the rest on standard error, and returns the exit status. */
    int forEach(Consumer<Game> action) {
        if (isAbsent()) {
            throw wrongUsage("Give a game, such as 4455661, or --file.");
        }
        forEachListed((item, found) -> {
            if (found instanceof Reading.Board) {
                refuse(item, "A board does not say in which order it was played. Try: four solve -a");
            } else if (found.game().length() == 0) {
                refuse(item, "There are no moves to review.");
            } else {
                action.accept(found.game());
            }
        });
        return exitStatus();
    }
}
