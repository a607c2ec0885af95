package fourinarow.engine.advice;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.RandomGames;
import org.junit.jupiter.api.Test;

class OversightTest {
    @Test
    void aMissedWinIsOneThoughTheGameStaysWon() {
        assertThat(Oversight.of(Game.of("4455661"))).contains(Oversight.MISSED_WIN);
    }

    @Test
    void aMissedBlockIsOneThoughTheGameWasLost() {
        assertThat(Oversight.of(Game.of("44443555667545534711"))).contains(Oversight.MISSED_BLOCK);
    }

    @Test
    void aMoveIsAnOversightJustIfAnotherWouldHaveWonOrNotLostAtOnce() {
        for (Game whole : RandomGames.finished(300)) {
            for (int moves = 1; moves <= whole.length(); moves++) {
                Position before = whole.first(moves - 1).position();
                int best = before.legalMoves().stream()
                        .mapToInt(column -> worth(before.play(column)))
                        .max()
                        .orElseThrow();
                Game game = whole.first(moves);
                assertThat(Oversight.of(game).isPresent()).as("%s", game).isEqualTo(worth(game.position()) < best);
            }
        }
    }

    /** For the side that has just moved: 1 if it has won, and -1 if it can lose to the next disc. */
    private static int worth(Position position) {
        if (isWon(position)) {
            return 1;
        }
        return position.legalMoves().stream().map(position::play).anyMatch(OversightTest::isWon) ? -1 : 0;
    }

    private static boolean isWon(Position position) {
        return !position.winningLines().isEmpty();
    }
}
