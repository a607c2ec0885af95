package fourinarow.engine.coach;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Line;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.WinningLine;
import fourinarow.engine.slate.Slate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds a {@link Plan} for the side that has just moved, the follower. It claims the even rows, or the odd ones in a
 * column where its threat on an odd row ends the game. All other cells are left to the defender, and the plan holds if
 * each line in those comes too late or needs both of two twins.
 */
final class Pairing {
    private static final int[] STEPS = {Bits.UP, Bits.FALLING, Bits.ACROSS, Bits.RISING};

    private final long follower;
    private final long occupied;
    private final long claimed;
    /** The playable cells that no claimed cell is on top of. */
    private final long loose;

    private Pairing(long follower, long occupied, long rows) {
        this.follower = follower;
        this.occupied = occupied;
        loose = rows & Bits.playable(occupied);
        claimed = rows & ~occupied & ~loose;
    }

    /** In a classic game, a plan that wins, or if {@code drawWillDo} one that at least does not lose. */
    static Optional<Plan> find(Slate slate, boolean drawWillDo) {
        long follower = slate.bits(slate.toMove().other());
        long occupied = follower | slate.bits(slate.toMove());
        long oddThreats = Bits.threats(follower, occupied) & Bits.ODD_ROWS & ~Bits.playable(occupied);
        long lowest = oddThreats & ~Bits.above(oddThreats);
        // Every subset of those threats, from none upwards.
        long used = 0;
        do {
            long columns = used | Bits.above(used) | Bits.below(used);
            Optional<Plan> plan = new Pairing(follower, occupied, Bits.EVEN_ROWS ^ columns).plan(drawWillDo);
            if (plan.isPresent()) {
                return plan;
            }
            used = (used - lowest) & lowest;
        } while (used != 0);
        return Optional.empty();
    }

    private Optional<Plan> plan(boolean drawWillDo) {
        if (Long.bitCount(loose) % 2 != 0 || !(drawWillDo || Bits.hasFour(follower | claimed))) {
            return Optional.empty();
        }
        List<Long> dangers = new ArrayList<>();
        for (int step : STEPS) {
            for (long starts = Bits.fours(Bits.BOARD & ~follower & ~claimed, step); starts != 0; starts &= starts - 1) {
                long start = Long.lowestOneBit(starts);
                long line = start | (start << step) | (start << (2 * step)) | (start << (3 * step));
                // Before the defender has a line, the follower has every claimed cell below it.
                if (!Bits.hasFour(follower | (claimed & Bits.below(line)))) {
                    if (Long.bitCount(line & loose) < 2) {
                        return Optional.empty();
                    }
                    dangers.add(line);
                }
            }
        }
        long threats = claimed & Bits.threats(follower, occupied);
        long reached = claimed & ~Bits.above(threats);
        return twins(loose, dangers)
                .map(twins -> new Plan(
                        holes(Cell.in(reached)),
                        holes(twins),
                        lowestLine(threats == 0 ? reached : threats & reached).map(WinningLine::of)));
    }

    private static List<Hole> holes(List<Cell> cells) {
        return cells.stream().map(Hole::of).toList();
    }

    /** The cells two by two, such that each of the lines holds a whole pair. */
    private static Optional<List<Cell>> twins(long cells, List<Long> lines) {
        if (cells == 0) {
            return lines.isEmpty() ? Optional.of(List.of()) : Optional.empty();
        }
        long first = Long.lowestOneBit(cells);
        for (Cell second : Cell.in(cells ^ first)) {
            long pair = first | second.bit();
            List<Long> left = new ArrayList<>(lines);
            left.removeIf(line -> (line & pair) == pair);
            Optional<List<Cell>> others = twins(cells ^ pair, left);
            if (others.isPresent()) {
                List<Cell> twins = new ArrayList<>(Cell.in(pair));
                twins.addAll(others.get());
                return Optional.of(twins);
            }
        }
        return Optional.empty();
    }

    /** The line that the fewest rows of these cells complete. */
    private Optional<Line> lowestLine(long cells) {
        for (long rows = Bits.BOTTOM; rows <= Bits.BOARD; rows |= rows << Bits.UP) {
            List<Line> lines = Line.in(follower | (cells & rows));
            if (!lines.isEmpty()) {
                return Optional.of(lines.get(0));
            }
        }
        return Optional.empty();
    }
}
