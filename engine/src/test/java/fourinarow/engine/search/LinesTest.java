package fourinarow.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.RandomGames;
import fourinarow.engine.game.Side;
import org.junit.jupiter.api.Test;

class LinesTest {
    private static final long ALL = Lines.within(Bits.BOARD);

    @Test
    void thereAre48LinesOfFourCellsInFourColumns() {
        assertThat(Long.bitCount(ALL)).isEqualTo(48);
        for (long lines = ALL; lines != 0; lines &= lines - 1) {
            long cells = Lines.cellsOfFirst(lines);
            assertThat(Long.bitCount(cells)).isEqualTo(4);
            assertThat(Bits.hasFour(cells)).isTrue();
            assertThat(cells & Bits.above(cells)).isZero();
        }
    }

    @Test
    void theSetsAgreeWithCountingEachLinesDiscs() {
        for (Position position : RandomGames.positions(50)) {
            long discs = position.discs(Side.RED);
            assertThat(Lines.touching(discs)).isEqualTo(withAtLeast(1, discs));
            assertThat(Lines.touchingTwice(discs)).isEqualTo(withAtLeast(2, discs));
            assertThat(Lines.within(position.occupied())).isEqualTo(withAtLeast(4, position.occupied()));
        }
    }

    private static long withAtLeast(int count, long discs) {
        long found = 0;
        for (long lines = ALL; lines != 0; lines &= lines - 1) {
            found |= Long.bitCount(Lines.cellsOfFirst(lines) & discs) >= count ? Long.lowestOneBit(lines) : 0;
        }
        return found;
    }
}
