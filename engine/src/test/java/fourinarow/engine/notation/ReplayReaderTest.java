package fourinarow.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.notation.ReplayReading.OtherGame;
import fourinarow.engine.notation.ReplayReading.Understood;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.RandomReplays;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayReaderTest {
    @Test
    void everyGameIsReadBackInEveryFormOfMoves() {
        for (Rules rules : RandomReplays.allRules(true)) {
            Replay game = RandomReplays.finished(rules, 1).get(0);
            for (String text : List.of(
                    game.movesText(),
                    game.movesText() + " -3",
                    game.moves().toString(),
                    game.moves().stream().map(Move::toString).collect(Collectors.joining(" ")),
                    game.toString(),
                    "See https://example.org/?game=" + game.toString().replace("=", "%3D") + ".")) {
                assertThat(read(rules, text)).as(text).isEqualTo(new Understood(game, false));
            }
        }
    }

    @Test
    void everyBoardIsReadBackAsDrawnAndAsKagglesArray() {
        for (Rules rules : RandomReplays.allRules(false)) {
            Replay whole = RandomReplays.finished(rules, 1).get(0);
            Replay game = whole.first(whole.length() - 1);
            String drawn = game.board().toString();
            String digits = drawn.replace('.', '0').replace('R', '1').replace('Y', '2');
            for (String text : List.of(
                    drawn,
                    digits,
                    drawn.replaceAll("(.)", "$1 ").replaceAll("(?m)^(.+)$", "| $1|") + "+---+\n"
                            + "1 2 3 4 5 6 7 8 9".substring(0, 2 * rules.width() - 1),
                    drawn.replace(".", "⚪").replace("R", "🔴").replace("Y", "🟡"),
                    List.of(digits.replace("\n", "").split("")).toString())) {
                assertThat(read(rules, text))
                        .as("%s%n%s", rules, text)
                        .isInstanceOfSatisfying(
                                Understood.class,
                                found -> assertThat(found.game().board()).isEqualTo(game.board()));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "7x6, https://example.org/?game=8x7.4455, 8x7",
        "7x6, 7x6-pop.4455, 7x6-pop",
        "7x6, ?pos=4455&rules=8x7, 8x7",
        "7x6, ?game=10x7.4455, 10x7",
        "8x7, https://example.org/?pos=4455, 7x6",
        "8x7, ?review=4455, 7x6",
        "8x7, ?game=8x7-5.4455, 8x7-5",
        "8x7, 7x6.4455, 7x6"
    })
    void aTextThatNamesAnotherGameIsNotRead(Rules rules, String text, String name) {
        assertThat(read(rules, text)).isEqualTo(new OtherGame(name));
        assertThat(ReplayReader.readLine(rules, text)).isEqualTo(new OtherGame(name));
    }

    @Test
    void aBoardOfAnotherSizeIsNotRead() {
        List<Rules> all = RandomReplays.allRules(false).stream()
                .filter(rules -> rules.line() == 4)
                .toList();
        for (Rules drawn : all) {
            String board =
                    RandomReplays.finished(drawn, 1).get(0).first(6).board().toString();
            for (Rules wanted : all) {
                assertThat(read(wanted, board) instanceof Understood)
                        .as("%s as %s", drawn, wanted)
                        .isEqualTo(wanted.equals(drawn));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "8x7, 449, NOT_A_COLUMN, 3",
        "7x6-pop, 44p, NOT_A_COLUMN, 3",
        "4x4, 11111, COLUMN_FULL, 5",
        "5x4-3, 121212, GAME_OVER, 6",
        "8x7, 44 55 66, SEVERAL_NUMBERS, 0",
        "8x7, 1 12, SEVERAL_NUMBERS, 0",
        "8x7, 12 44, SEVERAL_NUMBERS, 0",
        "8x7, hello there, NO_GAME, 0",
        "8x7, https://example.org/?room=12, NO_GAME, 0",
        "4x4, '....\n....\nx...\n.o..', FLOATING_DISC, 0",
        "4x4, '....\n....\n....\nxxx.', DISC_COUNTS, 0",
        "4x4, '....\n....\n....\nxoz.', ODD_CELL, 0",
        "4x4, '....\n....\nx...\no...', UNREACHABLE, 0",
        "4x4-pop, '....\n....\n....\no...', DISC_COUNTS, 0"
    })
    void aRefusalHasItsCause(Rules rules, String text, Refusal.Cause cause, int move) {
        assertThat(read(rules, text)).isInstanceOfSatisfying(ReplayReading.Faulty.class, faulty -> {
            assertThat(faulty.refusal().cause()).isEqualTo(cause);
            assertThat(faulty.refusal().move()).isEqualTo(move);
        });
    }

    @Test
    void noTextMakesItThrow() {
        Dice dice = new Dice(1);
        List<String> parts = List.of(
                "1", "2", "0", "8", "p", "=", " ", "\n", ".", "x", "o", "-", "|", "?game=", "4x4", "&then=", "🔴",
                "....");
        for (int i = 0; i < 20_000; i++) {
            StringBuilder text = new StringBuilder();
            for (int length = dice.below(20); length > 0; length--) {
                text.append(dice.pick(parts));
            }
            Rules rules = Rules.of(dice.pick(List.of("4x4", "4x4-pop", "7x6")));
            if (read(rules, text.toString()) instanceof Understood found) {
                assertThat(found.game().rules()).isEqualTo(rules);
            }
        }
    }

    private static ReplayReading read(Rules rules, String text) {
        return ReplayReader.readAlone(rules, Conventions.UNKNOWN, text);
    }
}
