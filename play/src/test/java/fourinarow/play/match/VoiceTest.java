package fourinarow.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.messages.English;
import fourinarow.play.messages.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VoiceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
   ''         | Oh, a game? I was napping.
   44         | Oh, a game? I was napping.
   4455       | ''
   171611     | Three in a tower? I had one eye open.
   172734     | Three across? I had one eye open.
   17161127   | ''
   4455326    | Two threats at once! Purr-fectly played.
   1717161    | I missed that tower! Purr-fectly played.
   12727252   | Good game. Worth waking up for.
   """)
    void itSpeaksOfWhatIsOnTheBoard(String moves, String remark) {
        assertThat(remark(Rung.CAT, Replay.of(moves))).isEqualTo(remark);
    }

    @Test
    void inRandomGamesItIsTrueSaysLittleAndGivesNoMoveAway() {
        Set<String> facts = new HashSet<>();
        for (int seed = 0; seed < 3000; seed++) {
            Dice dice = new Dice(seed);
            Replay game = Replay.NEW;
            int blocks = 0;
            while (!game.board().isOver()) {
                Board before = game.board();
                List<Move> urgent = Tactics.blocks(before);
                Move column = dice.pick(urgent.isEmpty() || dice.chance(20) ? before.legalMoves() : urgent);
                game = game.play(column);
                Message said = Voice.remark(match(Rung.CAT, game));
                String fact = said.arguments().get("first") instanceof Message first ? English.of(first) : "";
                facts.add(fact);
                if (fact.startsWith("Three")) {
                    blocks++;
                    assertThat(urgent).as("%s", game).contains(column);
                    assertThat(Tactics.wins(game.board())).isEmpty();
                    assertThat(Tactics.blocks(game.board())).isEmpty();
                } else if (!fact.isEmpty()) {
                    assertItLostSo(game, fact);
                } else if (game.length() > 2 && !game.board().isOver()) {
                    assertThat(said.isNone()).as("%s", game).isTrue();
                }
            }
            assertThat(blocks).isLessThan(2);
        }
        assertThat(facts).hasSize(9);
    }

    @Test
    void everyOpponentHasWordsOfItsOwn() {
        for (String moves : List.of("", "171611", "1717161", "12727252")) {
            assertThat(Stream.of(Rung.values()).map(rung -> remark(rung, Replay.of(moves))))
                    .doesNotHaveDuplicates();
        }
    }

    private static void assertItLostSo(Replay game, String fact) {
        assertThat(game.board().outcome()).contains(Outcome.RED_WINS);
        Board faced = game.first(game.length() - 2).board();
        if (fact.startsWith("I missed")) {
            assertThat(faced.legalMoves())
                    .as("%s", game)
                    .anyMatch(column -> faced.play(column).legalMoves().stream()
                            .noneMatch(reply ->
                                    faced.play(column).play(reply).outcome().equals(Optional.of(Outcome.RED_WINS))));
        } else {
            assertThat(Tactics.wins(faced)).isEmpty();
            assertThat(Tactics.blocks(faced).size() > 1).isEqualTo(fact.startsWith("Two"));
        }
    }

    private static String remark(Rung rung, Replay game) {
        return English.of(Voice.remark(match(rung, game)));
    }

    private static Match match(Rung rung, Replay game) {
        return Match.against(rung, Side.RED, "id", 1).at(game, false);
    }
}
