package fourinarow.engine.coach;

import fourinarow.engine.advice.Odds;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Ordinary;
import java.util.ArrayList;
import java.util.List;

/** Games from one position to their end, between ordinary players. The position and the purpose seed the dice. */
final class Replays {
    /** Each has dice of its own: the replays by which a column was chosen would flatter it. */
    enum Purpose {
        GRAPH,
        SCREEN,
        SECOND_LOOK,
        CHOOSE,
        MEASURE,
        /** The one that is not Medium's. */
        CONFIRM
    }

    record Replay(List<Column> moves, Position end) {}

    private final Position start;
    private final Ordinary player;
    private final Dice dice;
    private final List<Replay> all = new ArrayList<>();
    private final int[] outcomes = new int[Outcome.values().length];

    Replays(Position start, Purpose purpose) {
        this.start = start;
        player = purpose == Purpose.CONFIRM ? Ordinary.FOX : Ordinary.MEDIUM;
        dice = Dice.forMove(purpose.ordinal(), start);
    }

    /** Plays on until there are this many. */
    Replays play(int count) {
        while (all.size() < count) {
            List<Column> moves = new ArrayList<>();
            Position position = start;
            while (!position.isOver()) {
                Column column = player.move(position, dice);
                moves.add(column);
                position = position.play(column);
            }
            all.add(new Replay(moves, position));
            outcomes[position.outcome().orElseThrow().ordinal()]++;
        }
        return this;
    }

    List<Replay> all() {
        return all;
    }

    Odds odds(Side side) {
        int wins = outcomes[Outcome.winFor(side).ordinal()];
        return new Odds(percent(2 * wins + outcomes[Outcome.DRAW.ordinal()], 2 * all.size()), percent(wins));
    }

    /** The chances of the side whose move led to the position. */
    int points() {
        return odds(start.toMove().other()).points();
    }

    /** So many of these replays, to the nearest percent. */
    int percent(int some) {
        return percent(some, all.size());
    }

    private static int percent(int part, int whole) {
        return (100 * part + whole / 2) / whole;
    }
}
