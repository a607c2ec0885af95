package fourinarow.app.match;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** One {@code --bot}, and its name. */
final class BotOption {
    @Option(
            names = "--bot",
            required = true,
            paramLabel = "COMMAND",
            description =
                    "It reads a position a line, as \"four move\" does, and ends its answer with the column. Give two for a match, and more for a league.")
    private String command = "";

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "Of the --bot before it. Default: what sets its command apart.")
    private @Nullable String name;

    String command() {
        return command;
    }

    /** Each bot's, numbered where it would be one that is taken. */
    static List<String> names(List<BotOption> bots, Collection<String> taken) {
        List<String> names = new ArrayList<>();
        for (BotOption bot : bots) {
            String wanted = (bot.name == null || bot.name.isBlank() ? bot.apartFrom(bots) : bot.name)
                    .replaceAll("\\p{Cc}", " ");
            String free = wanted;
            for (int number = 2; names.contains(free) || taken.contains(free); number++) {
                free = wanted + " (" + number + ")";
            }
            names.add(free);
        }
        return names;
    }

    /** Its command, less the first words that other bots have too, such as python3. */
    private String apartFrom(List<BotOption> bots) {
        List<String> words = List.of(command.strip().split("\\s+"));
        List<String> others = bots.stream()
                .filter(bot -> !bot.command.equals(command))
                .flatMap(bot -> Stream.of(bot.command.split("\\s+")))
                .toList();
        List<String> own = words.stream().dropWhile(others::contains).toList();
        return String.join(" ", own.isEmpty() ? words : own);
    }
}
