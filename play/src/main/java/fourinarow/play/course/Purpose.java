package fourinarow.play.course;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.WinningLine;
import java.util.List;
import java.util.Optional;

/**
 * Why the repertoire plays a move.
 *
 * @param aim where the move leads: the commonest ending, or for {@link Kind#BUILDS} the commonest that uses the disc
 * @param winners every column that wins, from the left
 * @param natural the most tempting other move; empty if all others lose at once
 */
public record Purpose(Point point, Aim aim, List<Move> winners, Optional<Alternative> natural) {
    /**
     * What the disc does, and so what the line and the cell of a {@link Point} are. A lever is a threat of Red's right
     * under a cell of the aim's line: Yellow must block it, and so lets Red have that cell.
     */
    public enum Kind {
        /** Takes the cell, where Yellow would complete the line next. */
        BLOCKS,
        /** Spoils Yellow's tactic, which starts in the cell and ends by threatening the line. */
        STOPS,
        /** Threatens to complete the line in the cell, which Yellow must take at once. */
        FORCES,
        /** Threatens to complete the line in the cell, which cannot be played yet. */
        WAITS,
        /** Belongs to the aim's line. The cell is the aim's threat. */
        BUILDS,
        /** Takes the cell from a line that Yellow has begun, and would get by answering on top: it lacks only even rows. */
        CUTS,
        /** Takes the cell, where Yellow would get the third disc of the line. */
        DENIES,
        /** Lies below a lever that is on the board already: the cell, which completes the line. */
        LIFTS,
        /** Lies below the one disc that would turn the line into a lever in the cell. */
        HEADS_FOR,
        /** Lies right under the cell, which cuts the line. Yellow loses sooner if it takes the cell first. */
        PREPARES,
        /** Lies lower in the column of the cell, which the aim's line needs before its threat stands. */
        CLIMBS,
        /** Only passes the turn, and lets Yellow into no cell of the aim's line. The cell is the aim's threat. */
        MARKS_TIME
    }

    /** The main reason. Only {@link Kind#STOPS} has a tactic: Yellow's, were it to move in Red's place. */
    public record Point(Kind kind, WinningLine line, Hole hole, Optional<Proof> tactic) {}

    /**
     * In {@code count} of the {@code endings}, the boards further on where remembering ends, Red's plain proof leads to
     * this line, with a threat that waits on an odd row.
     */
    public record Aim(WinningLine line, Hole threat, int count, int endings) {}

    /**
     * Another move, and how the game then ends with perfect play.
     *
     * @param reply Yellow's way to that outcome; empty if Red wins all the same
     * @param tactic Yellow's win by threats, starting with the reply, if it has a short one
     */
    public record Alternative(Move move, Outcome outcome, Optional<Move> reply, Optional<Proof> tactic) {}
}
