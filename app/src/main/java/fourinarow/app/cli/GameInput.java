package fourinarow.app.cli;

import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** Games with their moves, finished or not: one as the argument, or any number in a file. */
final class GameInput extends Input {
    /** In a link: how many of the discs nobody chose, as in a fair start. */
    private static final Pattern GIVEN = Pattern.compile("[?&]after=(\\d{1,2})\\b");

    @Parameters(arity = "0..1", paramLabel = "GAME", description = "Moves (4453, ddec, \"d1 d2 e1 c1\") or a link.")
    private @Nullable String argument;

    @Override
    List<String> arguments() {
        return argument == null ? List.of() : List.of(argument);
    }

    /** Hands over each game in order with its start, and reports the rest on standard error. */
    void forEach(BiConsumer<Replay, Start> action) {
        if (isAbsent()) {
            throw wrongUsage("Give a game, such as 4455661, or --file.");
        }
        forEachListed((item, found) -> {
            Matcher link = GIVEN.matcher(item.text());
            int given = link.find() ? Integer.parseInt(link.group(1)) : 0;
            if (found.fromBoard()) {
                refuse(item, "A board does not say in which order it was played. Try: four solve -a");
            } else if (found.game().length() <= given) {
                refuse(item, "There are no moves to review.");
            } else {
                Replay game = found.game();
                action.accept(game, Start.of(game, given));
            }
        });
    }
}
