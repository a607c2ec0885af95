package fourinarow.app.cli;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.game.Side;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.messages.English;
import fourinarow.play.review.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The errors of several games, by side and kind. */
final class ErrorTotals {
    private final int[][] counts = new int[Side.values().length][ErrorKind.values().length];
    private int games;

    void add(Verdicts verdicts) {
        games++;
        verdicts.errors(Optional.empty())
                .forEach(move ->
                        counts[move.side().ordinal()][move.kind().orElseThrow().ordinal()]++);
    }

    int games() {
        return games;
    }

    List<String> table() {
        List<String> lines = new ArrayList<>(List.of(row("Kind", "Red", "Yellow")));
        for (ErrorKind kind : ErrorKind.values()) {
            lines.add(row(
                    English.of(CoachWords.kind(kind)),
                    counts[Side.RED.ordinal()][kind.ordinal()],
                    counts[Side.YELLOW.ordinal()][kind.ordinal()]));
        }
        return lines;
    }

    private static String row(String kind, Object red, Object yellow) {
        return String.format("%-10s %7s %7s", kind, red, yellow);
    }
}
