package fourinarow.app.cli;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Fate;
import fourinarow.engine.solver.FateRange;
import fourinarow.play.Slugs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What {@code four solve} prints for one position.
 *
 * @param weak whether the scores are only signs
 * @param moves empty unless they were asked for
 */
record Solution(Replay game, boolean weak, FateRange range, Map<Move, FateRange> moves) {
    private static final String ILLEGAL = "-1000";
    static final String UNPROVED = "?";

    static Solution ofMoves(Replay game, boolean weak, Map<Move, FateRange> moves) {
        FateRange best = new FateRange(
                Collections.max(moves.values().stream().map(FateRange::atLeast).toList()),
                Collections.max(moves.values().stream().map(FateRange::atMost).toList()));
        return new Solution(game, weak, best, moves);
    }

    String line() {
        return game.movesText() + " " + String.join(" ", scores());
    }

    /** The position's, or each move's. */
    List<String> scores() {
        return moves.isEmpty()
                ? List.of(text(range))
                : Move.all(game.rules()).stream()
                        .map(move -> moves.containsKey(move) ? text(moves.get(move)) : ILLEGAL)
                        .toList();
    }

    boolean isProved() {
        return !scores().contains(UNPROVED);
    }

    /** What is known of each score that is not. */
    String doubts() {
        List<String> doubts = new ArrayList<>();
        moves.forEach((move, known) -> {
            if (score(known).isEmpty()) {
                doubts.add("With " + move + ", " + inWords(known));
            }
        });
        return moves.isEmpty() ? "All that is known: " + inWords(range) : String.join(" ", doubts);
    }

    private String inWords(FateRange known) {
        Fate least = known.atLeast();
        Fate most = known.atMost();
        return Slugs.of(game.board().toMove())
                + (least.isWin()
                        ? " wins within " + count(least)
                        : " cannot be beaten" + (least.isLoss() ? " in fewer than " + count(least) : ""))
                + (most.isLoss()
                        ? ", and loses within " + count(most)
                        : ", and cannot force a win" + (most.isWin() ? " in fewer than " + count(most) : ""))
                + ".";
    }

    private static String count(Fate fate) {
        return fate.turns() + (fate.turns() == 1 ? " move" : " moves");
    }

    private String text(FateRange known) {
        return score(known).map(String::valueOf).orElse(UNPROVED);
    }

    Optional<Integer> score(FateRange known) {
        return weak ? known.sign() : known.exact().map(fate -> fate.score(game.board()));
    }
}
