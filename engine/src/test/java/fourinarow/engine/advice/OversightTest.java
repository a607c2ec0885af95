package fourinarow.engine.advice;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.RandomReplays;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OversightTest {
    @Test
    void aMissedWinIsOneThoughTheGameStaysWon() {
        assertThat(Oversight.of(Replay.of("4455661"))).contains(Oversight.MISSED_WIN);
    }

    @Test
    void aMissedBlockIsOneThoughTheGameWasLost() {
        assertThat(Oversight.of(Replay.of("44443555667545534711"))).contains(Oversight.MISSED_BLOCK);
    }

    @ParameterizedTest
    @CsvSource({
        "7x6-pop.64333363255446556p55p41, MISSED_WIN",
        "7x6-pop.64333363255446556p5, ",
        "4x4-3-pop.114223p1, CARELESS_POP",
        "4x4-3-pop.4123p2, CARELESS_POP"
    })
    void aPopCanBeOverlookedAndCanBeAnOversight(String game, Oversight oversight) {
        assertThat(Oversight.of(Replay.of(game))).isEqualTo(Optional.ofNullable(oversight));
    }

    @ParameterizedTest
    @ValueSource(strings = {"7x6", "4x4-3", "9x7-5", "5x9-6", "7x6-pop", "4x4-pop", "5x4-3-pop"})
    void aMoveIsAnOversightJustIfAnotherWouldHaveWonOrNotLostAtOnce(String rules) {
        for (Replay whole : RandomReplays.finished(Rules.of(rules), 100)) {
            for (int moves = 1; moves <= whole.length(); moves++) {
                Board before = whole.first(moves - 1).board();
                int best = before.legalMoves().stream()
                        .mapToInt(column -> worth(before.play(column)))
                        .max()
                        .orElseThrow();
                Replay game = whole.first(moves);
                assertThat(Oversight.of(game).isPresent()).as("%s", game).isEqualTo(worth(game.board()) < best);
            }
        }
    }

    /** For the side that has just moved: 1 if it has won, and -1 if it has lost or can lose to the next move. */
    private static int worth(Board board) {
        if (board.isOver()) {
            return board.outcome()
                    .flatMap(Outcome::winner)
                    .map(side -> side == board.toMove() ? -1 : 1)
                    .orElse(0);
        }
        return board.legalMoves().stream().anyMatch(board::wins) ? -1 : 0;
    }
}
