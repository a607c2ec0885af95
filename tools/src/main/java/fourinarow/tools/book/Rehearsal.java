package fourinarow.tools.book;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.search.Search;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;

/** Plays the openings that Crazy is likely to meet, so that the search's observer sees what they cost. */
final class Rehearsal {
    static final int DISCS = 14;

    /** Strong opponents count double: they lead to the hardest positions. */
    private static final List<Level> OPPONENTS =
            List.of(Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.CRAZY);

    private Rehearsal() {}

    static void play(Search search, int game) {
        // Negative, so that the arena's games are not the ones rehearsed.
        int seed = -1 - game;
        Dice dice = new Dice(seed);
        Side crazy = game % 2 == 0 ? Side.RED : Side.YELLOW;
        Opponent levels = new Opponent(new Solver(1), 0);
        Level usual = dice.pick(OPPONENTS);
        Game played = Game.NEW;
        while (played.length() < DISCS && !played.position().isOver()) {
            Position position = played.position();
            // People are less steady than any one level.
            Level level = position.toMove() == crazy ? Level.CRAZY : dice.chance(75) ? usual : dice.pick(OPPONENTS);
            played = played.play(
                    level == Level.CRAZY
                            ? dice.pick(best(search, position))
                            : Column.of(levels.move(Replay.of(played), Rung.of(level), seed)
                                    .number()));
        }
    }

    /** Every column is tried, since in a game Crazy tries them in a random order. */
    private static List<Column> best(Search search, Position position) {
        int score = search.score(position.discs(position.toMove()), position.occupied(), 0);
        List<Column> best = new ArrayList<>();
        for (Column column : position.legalMoves()) {
            Position next = position.play(column);
            if (next.isOver() || search.probe(next.discs(next.toMove()), next.occupied(), 1 - score) <= -score) {
                best.add(column);
            }
        }
        return best;
    }
}
