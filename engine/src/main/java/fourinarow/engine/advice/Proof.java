package fourinarow.engine.advice;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import java.util.List;
import java.util.Optional;

/**
 * A way to win, or to hold the draw, that works against every defence and is small enough for a person to follow.
 *
 * @param side whose way it is
 * @param moves those that lead up to the threats or the plan, against the toughest defence: in turn, and starting
 *     with {@code side}
 * @param threats the holes in which {@code side} then completes its lines. They are free, but for one into which a pop
 *     lets a disc fall
 * @param wins the drops and pops with which {@code side} would then win at once, if it were to move. None for a plan
 * @param effort how hard it is to see: 1 for each disc that threatens or is forced, 3 for each quiet one, 2 for a plan
 * @param plan what takes over after the moves, if the threats do not decide at once
 */
public record Proof(
        Idea idea, Side side, List<Move> moves, List<Hole> threats, List<Move> wins, int effort, Optional<Plan> plan) {
    /** The most effort that leaves room for only one quiet move. */
    public static final int PLAIN = 6;

    public enum Idea {
        /** A single threat. */
        FOUR,
        /** Two threats that can both be played next. */
        DOUBLE_THREAT,
        /** Two threats, one directly above the other. */
        STACKED_THREATS,
        /** A threat with every move, each leaving one reply, until one cannot be met. */
        FORCING_SEQUENCE,
        /** Like a forcing sequence, but the defender has choices on the way, and all of them lose. */
        TRAP,
        /** A plan whose line lacks one cell, under which the defender must play in the end. */
        WAITING_THREAT,
        /** A plan whose line lacks several. */
        ANSWER_ON_TOP,
        /** A plan that leaves the other side no line, and so holds the draw. */
        SHUT_OUT,
        /** A threat to win by a pop, which no disc can block and no pop averts. There may be others beside it. */
        POP_THREAT
    }

    public Proof {
        moves = List.copyOf(moves);
        threats = List.copyOf(threats);
        wins = List.copyOf(wins);
    }

    /** Threats that are on the board already. */
    public static Proof four(Side side, List<Hole> threats, List<Move> wins) {
        return new Proof(Idea.FOUR, side, List.of(), threats, wins, 0, Optional.empty());
    }

    /** The move that starts it. A threat that cannot be played yet has none. */
    public Move firstMove() {
        return (moves.isEmpty() ? wins : moves).get(0);
    }

    /** Whether a player could see it during a game, and not only follow it afterwards. */
    public boolean isPlain() {
        return effort <= PLAIN;
    }
}
