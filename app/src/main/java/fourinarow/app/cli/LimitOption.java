package fourinarow.app.cli;

import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.play.Slugs;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** {@code --limit}. */
final class LimitOption {
    @Option(
            names = "--limit",
            paramLabel = "NAME=N",
            description = "Changes a limit, such as sockets-per-address=2000. May be repeated.")
    private Map<String, Integer> given = new LinkedHashMap<>();

    Limits limits(CommandLine command) {
        Limits chosen = Limits.STANDARD;
        for (Map.Entry<String, Integer> limit : given.entrySet()) {
            Optional<Limit> named = Slugs.find(limit.getKey(), Limit.values());
            if (named.isEmpty() || limit.getValue() < 1 || limit.getValue() > Limits.HIGHEST) {
                throw new ParameterException(
                        command,
                        "--limit takes a number from 1 to " + Limits.HIGHEST + " for one of "
                                + Stream.of(Limit.values()).map(Slugs::of).collect(Collectors.joining(", ")));
            }
            chosen = chosen.with(named.get(), limit.getValue());
        }
        return chosen;
    }
}
