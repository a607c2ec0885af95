package fourinarow.engine.coach;

import fourinarow.engine.advice.Reason.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import java.util.List;
import java.util.Optional;

/**
 * Finds the wins that a player can check by eye, since the defender never has a choice that matters. The search is its
 * own proof, and needs no solver. The attacker moves next, whosever turn it is.
 */
final class Attack {
    private static final int THREATS_BEFORE_A_TRAP = 2;

    private final long mine;
    private final long occupied;

    Attack(Position position, Side attacker) {
        this(position.discs(attacker), position.occupied());
    }

    private Attack(long mine, long occupied) {
        this.mine = mine;
        this.occupied = occupied;
    }

    /** The simplest win whose first disc is among {@code cells}. */
    Optional<Plan> from(long cells) {
        long four = fours() & cells;
        if (four != 0) {
            return Optional.of(new Plan(Idea.FOUR, List.of(), four));
        }
        return forcing(cells).or(() -> trap(cells, THREATS_BEFORE_A_TRAP));
    }

    /** The shortest win in which every disc makes a threat that must be blocked at once. */
    Optional<Plan> forcing(long cells) {
        Optional<Plan> shortest = Optional.empty();
        for (int most = Position.CELLS; ; most = shortest.get().moves().size() - 1) {
            Optional<Plan> shorter = forcing(cells, most);
            if (shorter.isEmpty()) {
                return shortest;
            }
            shortest = shorter;
        }
    }

    private Optional<Plan> forcing(long cells, int mostDiscs) {
        long moves = mostDiscs < 1 ? 0 : cells & Bits.safeMoves(occupied, Bits.threats(mine ^ occupied, occupied));
        for (; moves != 0; moves &= moves - 1) {
            long move = Long.lowestOneBit(moves);
            long threats = Bits.threats(mine | move, occupied | move);
            long next = threats & Bits.playable(occupied | move);
            if (Long.bitCount(next) > 1) {
                return Optional.of(new Plan(Idea.DOUBLE_THREAT, Cell.in(move), next));
            }
            if ((threats & (next << Bits.UP)) != 0) {
                return Optional.of(new Plan(Idea.STACKED_THREATS, Cell.in(move), next | (next << Bits.UP)));
            }
            Optional<Plan> rest =
                    next == 0 ? Optional.empty() : after(move, next).forcing(Bits.BOARD, mostDiscs - 2);
            if (rest.isPresent()) {
                return Optional.of(rest.get().after(cell(move), cell(next), Idea.FORCING_SEQUENCE));
            }
        }
        return Optional.empty();
    }

    /** The shortest win with one quiet move, which may come after a few threats. */
    private Optional<Plan> trap(long cells, int mostThreats) {
        Plan shortest = null;
        for (Cell move : Cell.in(cells & Bits.safeMoves(occupied, Bits.threats(mine ^ occupied, occupied)))) {
            long block = after(move.bit(), 0).fours();
            Optional<Plan> trap = block == 0
                    ? againstEveryReply(move)
                    : mostThreats == 0
                            ? Optional.empty()
                            : after(move.bit(), block)
                                    .trap(Bits.BOARD, mostThreats - 1)
                                    .map(rest -> rest.after(move, cell(block), Idea.TRAP));
            if (trap.isPresent()
                    && (shortest == null
                            || trap.get().moves().size() < shortest.moves().size())) {
                shortest = trap.get();
            }
        }
        return Optional.ofNullable(shortest);
    }

    /** The longest of the forcing wins, if each reply that does not lose at once meets one. */
    private Optional<Plan> againstEveryReply(Cell move) {
        Plan longest = null;
        for (Cell reply : Cell.in(
                Bits.safeMoves(occupied | move.bit(), Bits.threats(mine | move.bit(), occupied | move.bit())))) {
            Optional<Plan> win = after(move.bit(), reply.bit()).forcing(Bits.BOARD);
            if (win.isEmpty()) {
                return Optional.empty();
            }
            Plan whole = win.get().after(move, reply, Idea.TRAP);
            if (longest == null || whole.moves().size() > longest.moves().size()) {
                longest = whole;
            }
        }
        return Optional.ofNullable(longest);
    }

    private long fours() {
        return Bits.threats(mine, occupied) & Bits.playable(occupied);
    }

    private Attack after(long move, long reply) {
        return new Attack(mine | move, occupied | move | reply);
    }

    private static Cell cell(long bit) {
        return Cell.in(bit).get(0);
    }
}
