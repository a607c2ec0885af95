package fourinarow.play.history;

import java.util.Optional;
import java.util.stream.Stream;

public final class Counts {
    private Counts() {}

    /** Asks until there is an answer, as a scoreboard does. */
    public static Statistics finish(Results results, GameKind kind) {
        return Stream.generate(() -> results.statistics(kind))
                .limit(1000)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
    }
}
