package fourinarow.engine.coach;

import fourinarow.engine.advice.Picture;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Replays.Replay;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the {@link Picture} of a fall in chances: the line that best tells the replays after two columns apart. */
final class Painter {
    private static final int[] DIRECTIONS = {Bits.ACROSS, Bits.RISING, Bits.FALLING, Bits.UP};

    /** A line that makes less of a difference, in percent of the replays, is not what the move was about. */
    private static final int LEAST_DIFFERENCE = 8;

    /** In standard deviations: among so many lines, some always differ by two. */
    private static final int BEYOND_LUCK = 3;

    /** A line of four, the replays that it decided, and how well it would explain the fall. */
    private record Candidate(Side owner, long four, int direction, List<Replay> decided, int merit) {}

    private final Game played;
    private final Game better;
    private final Replays afterPlayed;
    private final Replays afterBetter;

    /** There must be as many replays of each. */
    Painter(Game played, Replays afterPlayed, Game better, Replays afterBetter) {
        this.played = played;
        this.better = better;
        this.afterPlayed = afterPlayed;
        this.afterBetter = afterBetter;
    }

    Optional<Picture> picture() {
        List<Candidate> candidates = new ArrayList<>();
        for (Side owner : Side.values()) {
            for (int direction : DIRECTIONS) {
                for (Cell first : Cell.in(Bits.fours(Bits.BOARD, direction))) {
                    long two = first.bit() | (first.bit() << direction);
                    candidate(owner, two | (two << (2 * direction)), direction).ifPresent(candidates::add);
                }
            }
        }
        candidates.sort(Comparator.comparingInt(candidate -> -candidate.merit));
        for (Candidate line : candidates) {
            Optional<Game> shown = new TypicalReplay(line.owner, line.four).from(start(line.owner), line.decided);
            if (shown.isPresent()) {
                long track = track(line.four, line.direction);
                return Optional.of(new Picture(
                        line.owner,
                        new Line(Cell.in(line.four)),
                        afterPlayed.percent(won(afterPlayed, line.owner, track).size()),
                        afterBetter.percent(won(afterBetter, line.owner, track).size()),
                        shown.get()));
            }
        }
        return Optional.empty();
    }

    private Optional<Candidate> candidate(Side owner, long four, int direction) {
        Replays helped = isOpponent(owner) ? afterPlayed : afterBetter;
        Replays hindered = isOpponent(owner) ? afterBetter : afterPlayed;
        long track = track(four, direction);
        int often = won(helped, owner, track).size();
        int seldom = won(hindered, owner, track).size();
        int difference = often - seldom;
        if (helped.percent(difference) < LEAST_DIFFERENCE
                || difference * difference < BEYOND_LUCK * BEYOND_LUCK * (often + seldom)) {
            return Optional.empty();
        }
        List<Replay> decided = won(helped, owner, four);
        int ownPart = decided.size() - won(hindered, owner, four).size();
        // Of the four lines of a row, only one that makes a fair part of the difference may stand for it.
        return 3 * ownPart < difference
                ? Optional.empty()
                : Optional.of(
                        new Candidate(owner, four, direction, decided, (difference + ownPart) * clarity(owner, four)));
    }

    /** A line counts for more if it shows already, and if the choice of column plainly bears on it. */
    private int clarity(Side owner, long four) {
        long betterDisc = better.latest().orElseThrow().bit();
        long playedDisc = played.latest().orElseThrow().bit();
        boolean shows = new TypicalReplay(owner, four).showsIn(start(owner).position());
        boolean touched = ((betterDisc | (playedDisc << Bits.UP)) & four) != 0;
        return 2 + (shows ? 1 : 0) + (touched ? 1 : 0);
    }

    private Game start(Side owner) {
        return isOpponent(owner) ? played : better;
    }

    private boolean isOpponent(Side side) {
        return side == played.position().toMove();
    }

    /** Those in which the side made four within the cells. */
    private static List<Replay> won(Replays replays, Side side, long cells) {
        List<Replay> won = new ArrayList<>();
        for (Replay replay : replays.all()) {
            long discs = replay.end().discs(side) & cells;
            if (Long.bitCount(discs) >= 4 && Bits.hasFour(discs)) {
                won.add(replay);
            }
        }
        return won;
    }

    /** The whole row, column or diagonal of a line. */
    private static long track(long four, int direction) {
        long longer = (four | (four << direction) | (four >>> direction)) & Bits.BOARD;
        return longer == four ? four : track(longer, direction);
    }
}
