package fourinarow.engine.rules;

import fourinarow.engine.opponent.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Seeded games under any rules, for property tests. */
public final class RandomReplays {
    private RandomReplays() {}

    /** Every size with every line that fits. */
    public static List<Rules> allRules(boolean popOut) {
        List<Rules> all = new ArrayList<>();
        for (int width = Rules.MIN_SIZE; width <= Rules.MAX_SIZE; width++) {
            for (int height = Rules.MIN_SIZE; height <= Rules.MAX_SIZE; height++) {
                for (int line = Rules.MIN_LINE; line <= Math.min(Rules.MAX_LINE, Math.max(width, height)); line++) {
                    all.add(new Rules(width, height, line, popOut));
                }
            }
        }
        return all;
    }

    /** Games of random legal moves, played to their end. */
    public static List<Replay> finished(Rules rules, int count) {
        return IntStream.range(0, count).mapToObj(seed -> play(rules, seed)).toList();
    }

    private static Replay play(Rules rules, int seed) {
        Dice dice = new Dice(seed);
        Replay game = Replay.start(rules);
        while (!game.isOver()) {
            game = game.play(dice.pick(game.board().legalMoves()));
        }
        return game;
    }
}
