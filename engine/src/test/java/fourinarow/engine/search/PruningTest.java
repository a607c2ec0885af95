package fourinarow.engine.search;

import static fourinarow.engine.search.Scoring.BEYOND_SCORES;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.bits.Bits;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Each rule against minimax without it. Each test also checks that its rule has had enough to say. */
class PruningTest {
    @Test
    void aMoveIsSafeExactlyIfTheOtherSideCannotThenWinAtOnce() {
        for (Sample sample : Sample.ALL) {
            long safe = 0;
            for (long moves = Bits.playable(sample.occupied()); moves != 0; moves &= moves - 1) {
                long move = Long.lowestOneBit(moves);
                safe |= PlainSearch.winsAtOnce(sample.mover() ^ sample.occupied(), sample.occupied() | move) ? 0 : move;
            }
            assertThat(Bits.safeMoves(sample.occupied(), sample.enemyThreats())).isEqualTo(safe);
        }
    }

    @Test
    void theDiscsLeftBoundTheScore() {
        for (Sample sample : Sample.ALL) {
            if (Bits.safeMoves(sample.occupied(), sample.enemyThreats()) == 0) {
                assertThat(sample.score()).isEqualTo(-Scoring.winIn(1, sample.discs() + 1));
            } else {
                assertThat(sample.score())
                        .isBetween(-Scoring.winIn(2, sample.discs() + 1), Scoring.winIn(2, sample.discs()));
            }
        }
    }

    @Test
    void theHorizonSeesExactlyTheWinsWithinItsTurns() {
        int wins = 0;
        for (Sample sample : Sample.ALL) {
            long mover = sample.mover();
            long occupied = sample.occupied();
            for (int turns = 2; turns <= Horizon.TURNS && Scoring.winIn(turns, sample.discs() + 1) > 0; turns++) {
                boolean won = Horizon.wins(mover, occupied, Bits.threats(mover, occupied), turns);
                assertThat(won).isEqualTo(sample.score() >= Scoring.winIn(turns, sample.discs()));
                assertThat(Horizon.isHeld(mover ^ occupied, occupied, sample.enemyThreats(), turns))
                        .isEqualTo(sample.score() > -Scoring.winIn(turns, sample.discs() + 1));
                wins += won ? 1 : 0;
            }
        }
        assertThat(wins).isGreaterThan(200);
    }

    @Test
    void claimEvenNeverPromisesYellowTooMuch() {
        List<Sample> redToMove = checkCeilings(sample -> sample.discs() % 2 == 0);
        assertThat(redToMove).filteredOn(sample -> ceiling(sample, 1) == 0).hasSizeGreaterThan(50);
        assertThat(redToMove).filteredOn(sample -> ceiling(sample, 0) < -1).hasSizeGreaterThan(50);
    }

    @Test
    void anOddThreatNeverPromisesRedTooMuch() {
        List<Sample> yellowToMove = checkCeilings(sample -> sample.discs() % 2 == 1);
        assertThat(yellowToMove).filteredOn(sample -> ceiling(sample, 0) < 0).hasSizeGreaterThan(50);
    }

    @Test
    void aSideWithNoLineLeftCanAtBestDraw() {
        assertThat(checkCeilings(sample -> !Bits.hasFour(sample.mover() | (Bits.BOARD & ~sample.occupied()))))
                .hasSizeGreaterThan(50)
                .allMatch(sample -> ceiling(sample, 1) <= 0);
    }

    @Test
    void theRaceCheckDismissesOnlyLinesThatComeTooLate() {
        List<Sample> redHasALine = checkCeilings(sample ->
                sample.discs() % 2 == 0 && Bits.hasFour(sample.mover() | (Bits.ODD_ROWS & ~sample.occupied())));
        assertThat(redHasALine).filteredOn(sample -> ceiling(sample, 0) < 0).hasSizeGreaterThan(20);
    }

    @Test
    void theWholeSearchAgreesAtEveryTargetEvenWithATinyTable() {
        Search search = new Search(TranspositionTable.forNodes(1), BookIndex.EMPTY);
        for (Sample sample : Sample.ALL) {
            for (int target = -9; target <= 9; target++) {
                int bounds = Bounds.proved(search.probe(sample.mover(), sample.occupied(), target), target);
                assertThat(sample.score()).isBetween(Bounds.lower(bounds), Bounds.upper(bounds));
            }
        }
    }

    @Test
    void theScoreDependsOnNeitherTheGuessNorTheMirror() {
        Search search = new Search(TranspositionTable.ofMegabytes(1), BookIndex.EMPTY);
        int guess = 0;
        for (Sample sample : Sample.ALL) {
            guess = (guess + 1) % 40;
            long mover = guess % 2 == 0 ? sample.mover() : Bits.mirror(sample.mover());
            long occupied = guess % 2 == 0 ? sample.occupied() : Bits.mirror(sample.occupied());
            assertThat(search.score(mover, occupied, guess - 20)).isEqualTo(sample.score());
        }
    }

    private static List<Sample> checkCeilings(Predicate<Sample> kind) {
        List<Sample> samples = Sample.ALL.stream().filter(kind).toList();
        for (Sample sample : samples) {
            for (int target : new int[] {-5, 0, 1, 2, 3, 5, BEYOND_SCORES}) {
                assertThat(ceiling(sample, target)).as("%s", sample).isGreaterThanOrEqualTo(sample.score());
            }
        }
        return samples;
    }

    private static int ceiling(Sample sample, int target) {
        return ParityRules.ceiling(sample.mover(), sample.occupied(), sample.enemyThreats(), target);
    }
}
