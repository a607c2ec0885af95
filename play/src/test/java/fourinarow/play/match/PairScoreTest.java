package fourinarow.play.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Person;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Results;
import fourinarow.play.history.Scoreboards;
import fourinarow.play.history.Statistics;
import fourinarow.play.messages.English;
import fourinarow.play.save.Device;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The score of two at one screen follows the person, and is theirs alone. */
class PairScoreTest {
    private static final String RED_WINS = "1212121";
    private static final String YELLOW_WINS = "12727252";

    private final Device device = new Device();
    private final Store store = device.openTab();
    private final Results results = new Results(store);
    private long clock;
    private final Matches matches = new Matches(store, results, () -> ++clock);

    static Stream<Arguments> pairs() {
        Person nobody = Person.called("");
        return Stream.of(
                arguments(named("Zoe", "Ann"), false, "Zoe"),
                arguments(named("Ann", ""), false, "Ann"),
                arguments(new Pair(face("", Rung.FOX), face("", Rung.CAT)), false, "Fox"),
                arguments(new Pair(face("", Rung.FOX), nobody), true, "Fox"),
                arguments(new Pair(face("Sam", Rung.FOX), face("Sam", Rung.CAT)), false, "Sam"),
                arguments(new Pair(new Person("", Optional.empty(), true), nobody), false, "Player 1"),
                arguments(Pair.NOBODY, true, "Player 1"));
    }

    @ParameterizedTest
    @MethodSource("pairs")
    void whoeverWinsInBothColoursLeadsTwoToNil(Pair pair, boolean fair, String winner) {
        Match first = end(Match.between(pair, Rules.CLASSIC, fair, "first", 1), RED_WINS);
        Match second = end(first.again("second", 2), YELLOW_WINS);

        assertThat(score(first.players())).containsExactly(2, 0);
        assertThat(score(second.players())).containsExactly(0, 2);
        assertThat(results.all())
                .extracting(result -> English.of(HistoryWords.result(result)))
                .containsOnly(winner + " won");
        assertThat(matches.find("second")).contains(second);
    }

    @Test
    void twoWhoSaidNothingAreScoredByColour() {
        Match first = end(Match.between(Pair.NOBODY, Rules.CLASSIC, false, "first", 1), RED_WINS);
        end(first.again("second", 2), YELLOW_WINS);

        assertThat(score(Pair.NOBODY)).containsExactly(1, 1);
    }

    @Test
    void aResetClearsOnlyTheScoreThatItStandsBeside() {
        List<Pair> pairs = List.of(named("Ann", "Ben"), named("Ann", "Cy"), Pair.NOBODY);
        for (Pair reset : pairs) {
            pairs.forEach(pair -> end(Match.between(pair, Rules.CLASSIC, false, "game" + clock, 1), RED_WINS));
            results.reset(reset.swapped(), Rules.CLASSIC, ++clock);
        }

        assertThat(pairs).extracting(pair -> score(pair).get(0)).containsExactly(2, 1, 0);
        assertThat(results.scoreboards().in(Mode.TWO_PLAYERS, Rules.CLASSIC).wins())
                .isEqualTo(3);
    }

    @Test
    void aReleasedResetOfAllPairsStillHolds() {
        end(Match.between(named("Ann", "Ben"), Rules.CLASSIC, false, "first", 1), RED_WINS);
        store.write(Scoreboards.RESET, "two-players", ++clock);

        assertThat(score(named("Ann", "Ben"))).containsExactly(0, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Player ", "Spieler ", "Jugador ", "Joueur ", "Jogador ", "プレイヤー", "玩家", "اللاعب "})
    void numbersThatAReleaseSavedAsNamesCountInEveryLanguage(String player) {
        device.write("four.result.old", """
                {"version":1,"at":0,"kind":"two-players","side":"red","moves":"34121212",
                "outcome":"yellow-wins","helped":false,"red":"%1$s2","yellow":"%1$s1","given":2}""".formatted(player));

        assertThat(score(end(Match.between(Pair.NOBODY, Rules.CLASSIC, true, "new", 1), RED_WINS)
                        .players()))
                .containsExactly(2, 0);
    }

    private Match end(Match match, String moves) {
        Match ended = new Match(
                match.id(),
                match.players(),
                match.kind(),
                match.kind().isFair() ? Start.of(Replay.of(moves), 2) : Start.EMPTY,
                1,
                Replay.of(moves),
                false);
        matches.save(ended);
        return ended;
    }

    /** Red's wins and Yellow's, as a tab that has just opened counts them. */
    private List<Integer> score(Players players) {
        Statistics statistics = new Results(device.openTab()).scoreboards().of(players, Rules.CLASSIC);
        return List.of(statistics.wins(), statistics.losses());
    }

    private static Pair named(String red, String yellow) {
        return new Pair(Person.called(red), Person.called(yellow));
    }

    private static Person face(String name, Rung face) {
        return new Person(name, Optional.of(face), false);
    }
}
