package fourinarow.engine.coach;

import fourinarow.engine.ask.Reason.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the threat that decides a line of best play: one that waits until the loser has to play under it. */
final class Ending {
    private Ending() {}

    /** The plan of the side that moves next after {@code start} moves, and that wins {@code line}. */
    static Optional<Plan> of(Game line, int start) {
        if (line.length() - start < 3) {
            return Optional.empty();
        }
        Side winner = Side.toMoveAfter(start);
        long four = line.latest().orElseThrow().bit();
        long lastDefence = line.first(line.length() - 1).latest().orElseThrow().bit();
        if (four != lastDefence << Bits.UP) {
            return Optional.empty();
        }
        // The last defence was either a block, or all that was left.
        long threats = four
                | (lastDefence & Tactics.threats(line.first(line.length() - 2).position(), winner));
        List<Cell> moves = new ArrayList<>();
        Position position = line.first(start).position();
        while ((Tactics.threats(position, winner) & threats) != threats) {
            moves.add(position.landing(line.move(position.discCount())).orElseThrow());
            position = position.play(line.move(position.discCount()));
        }
        if (moves.size() <= 1) {
            return Optional.of(new Plan(threats == four ? Idea.WAITING_THREAT : Idea.STACKED_THREATS, moves, threats));
        }
        return threats == four ? Optional.of(new Plan(Idea.LATER_THREAT, moves, threats)) : Optional.empty();
    }
}
