package fourinarow.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.RandomGames;
import fourinarow.engine.game.Side;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyGameAgreesWithANaiveOne(boolean popOut) {
        for (Rules rules : RandomReplays.allRules(popOut)) {
            for (Replay game : RandomReplays.finished(rules, rules.cells() <= 20 ? 20 : 1)) {
                NaiveGame naive = new NaiveGame(rules);
                for (int i = 0; i < game.length(); i++) {
                    Board before = game.first(i).board();
                    naive.play(game.move(i));
                    assertAgrees(game.first(i + 1), naive);
                    assertThat(before.wins(game.move(i)))
                            .isEqualTo(naive.outcome().equals(Optional.of(Outcome.winFor(before.toMove()))));
                }
                assertThat(Replay.parse(game.toString())).contains(game);
                assertThat(game.mirror().board()).isEqualTo(game.board().mirror());
            }
        }
    }

    private static void assertAgrees(Replay game, NaiveGame naive) {
        Board board = game.board();
        assertThat(game.outcome()).as("%s", game).isEqualTo(naive.outcome());
        assertThat(Set.copyOf(board.legalMoves())).isEqualTo(naive.legalMoves());
        assertThat(game.rules().holes()).allMatch(hole -> board.at(hole).equals(naive.at(hole)));
        for (Side side : Side.values()) {
            assertThat(Set.copyOf(board.threats(side))).isEqualTo(naive.threats(side));
            assertThat(board.lines(side).stream()
                            .flatMap(line -> line.holes().stream())
                            .collect(Collectors.toSet()))
                    .isEqualTo(naive.inLines(side));
        }
    }

    @Test
    void aClassicReplayEqualsAGame() {
        for (Game whole : RandomGames.finished(60)) {
            for (int moves = 0; moves <= whole.length(); moves++) {
                Game game = whole.first(moves);
                Position position = game.position();
                Replay replay = Replay.of(whole).first(moves);
                Board board = replay.board();
                assertThat(replay.classic()).contains(game);
                assertThat(replay).hasToString(game.toString());
                assertThat(replay.latest().map(Hole::cell)).isEqualTo(game.latest());
                assertThat(board).hasToString(position.toString());
                assertThat(board.toMove()).isEqualTo(position.toMove());
                assertThat(board.outcome()).isEqualTo(position.outcome());
                assertThat(board.legalMoves())
                        .isEqualTo(
                                position.legalMoves().stream().map(Move::drop).toList());
                assertThat(board.winningLines())
                        .isEqualTo(position.winningLines().stream()
                                .map(WinningLine::of)
                                .toList());
                assertThat(board.threats(Side.RED).stream().map(Hole::cell).map(Cell::toString))
                        .isEqualTo(position.threats(Side.RED).stream()
                                .map(Cell::toString)
                                .toList());
            }
        }
    }

    @Test
    void noOtherGameIsTakenForTheClassicOne() {
        Replay other = Replay.of("8x7.4455");
        assertThat(other.classic()).isEmpty();
        assertThat(Game.parse(other.toString())).isEmpty();
        assertThat(other).isNotEqualTo(Replay.of("4455"));
        assertThat(other.startsWith(Replay.NEW)).isFalse();
        assertThat(Replay.of("7x6-pop.44").board()).isNotEqualTo(Replay.of("44").board());
        assertThat(Replay.of("7x6.4455")).isEqualTo(Replay.of("4455"));
    }

    @Test
    void aPopThatGivesBothSidesALineWins() {
        Board board = Replay.of("7x6-pop.4556633446p4").board();
        assertThat(board.outcome()).contains(Outcome.RED_WINS);
        assertThat(board.winningLines().get(0).holes()).hasToString("[c2, d2, e2, f2]");
        assertThat(board.lines(Side.YELLOW).get(0).holes()).hasToString("[c1, d1, e1, f1]");
    }

    @Test
    void aPopThatGivesOnlyTheOtherSideALineLoses() {
        assertThat(Replay.of("7x6-pop.2333174p3").outcome()).contains(Outcome.RED_WINS);
    }

    @ParameterizedTest
    @CsvSource({
        "4x4.1234123421432143, FULL_BOARD",
        "4x4-pop.1234123421432143=, TAKEN",
        "7x6-pop.12p1p212p1p2, REPETITION"
    })
    void aDrawSaysWhy(String text, Replay.Draw why) {
        Replay game = Replay.of(text);
        assertThat(game.draw()).contains(why);
        assertThat(game.board().legalMoves()).isEmpty();
        assertThat(game.first(game.length() - 1).draw()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8",
                "0",
                "44p4",
                "7x6-pop.4p4",
                "7x6-pop.44p",
                "7x6-pop.44=",
                "4x4.11111",
                "4x4.5",
                "3x3.1",
                ".4",
                "8x7"
            })
    void whatIsNoLegalGameIsRefused(String text) {
        assertThat(Replay.parse(text)).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> Replay.of(text));
    }

    @Test
    void everyNameIsReadBack() {
        for (boolean popOut : new boolean[] {false, true}) {
            for (Rules rules : RandomReplays.allRules(popOut)) {
                assertThat(Rules.parse(rules.toString())).contains(rules);
            }
        }
        assertThat(Rules.of("classic")).isEqualTo(Rules.of("7x6-4")).hasToString("7x6");
        assertThat(new Rules(9, 6, 5, true)).hasToString("9x6-5-pop");
        assertThat(Rules.of("6x4").centreFirst()).containsExactly(2, 3, 1, 4, 0, 5);
    }

    @ParameterizedTest
    @CsvSource({
        "'', FORM",
        "8, FORM",
        "8x, FORM",
        "8x7-, FORM",
        "8-5x7, FORM",
        "8x7-pop-5, FORM",
        "10x7, WIDTH",
        "4294967303x6, WIDTH",
        "7x3, HEIGHT",
        "7x6-2, LINE",
        "9x9-7-pop, LINE",
        "5x4-6, LINE_DOES_NOT_FIT"
    })
    void aRefusedNameHasItsCause(String name, Rules.Flaw flaw) {
        assertThat(Rules.flaw(name)).contains(flaw);
        assertThat(Rules.parse(name)).isEmpty();
    }
}
