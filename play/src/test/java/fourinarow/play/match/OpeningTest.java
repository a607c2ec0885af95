package fourinarow.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Level;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A fair start at one screen. */
class OpeningTest {
    private static final Pair PAIR =
            new Pair(new Person("Ana", Optional.empty(), false), new Person("Ben", Optional.empty(), false));

    private final Match first = start(Setup.Mode.TWO_PLAYERS).between(PAIR);

    private static String player(int number) {
        return "Player " + number;
    }

    private static Match start(Setup.Mode mode) {
        return Match.start("first", 1, new Setup(mode, Level.EASY, true, true), Optional.empty());
    }

    private static Match playedOut(Match start) {
        Match match = start;
        for (int column = 0; !match.isOver(); column++) {
            match = MatchState.of(match).drop(Column.of(column % 7 + 1)).match();
        }
        return match;
    }

    @Test
    void anOpeningIsPlayedOnceInEachColourAndThenAnotherIsDrawn() {
        Match second = playedOut(first).again("second", 2);
        Match third = playedOut(second).again("third", 3);
        Match fourth = playedOut(third).again("fourth", 4);
        assertThat(second.game()).isEqualTo(first.game()).isEqualTo(FairStart.pick(1));
        assertThat(second.pair()).isEqualTo(PAIR.swapped());
        assertThat(fourth.game()).isEqualTo(third.game()).isEqualTo(FairStart.pick(3));
    }

    @Test
    void twoWithoutNamesWhoEachWinAsRedAreLevel() {
        Store store = new MemoryStorage().store();
        Results results = new Results(store);
        Matches matches = new Matches(store, results, () -> 1);
        Match one = start(Setup.Mode.TWO_PLAYERS).numbered(OpeningTest::player);
        Match two = one.again("second", 2).numbered(OpeningTest::player);
        for (Match match : List.of(one, two)) {
            matches.save(match.at(Game.of("1212121"), false));
        }
        assertThat(two.pair().names()).containsExactly("Player 2", "Player 1");
        Statistics score = results.between(two.pair().names());
        assertThat(List.of(score.wins(), score.losses())).containsExactly(1, 1);
    }

    @Test
    void nobodyIsNumberedWhoHasANameOrNoFairStart() {
        Match plain = Match.start("plain", 1, new Setup(Setup.Mode.TWO_PLAYERS, Level.EASY, true), Optional.empty());
        assertThat(first.numbered(OpeningTest::player)).isEqualTo(first);
        assertThat(plain.numbered(OpeningTest::player)).isEqualTo(plain);
    }

    @Test
    void aGameAgainstTheComputerIgnoresTheChoice() {
        assertThat(start(Setup.Mode.COMPUTER).game()).isEqualTo(Game.NEW);
    }

    @Test
    void undoStopsAtTheGivenDiscs() {
        MatchState state = MatchState.of(first).drop(Column.of(1)).undo().undo();
        assertThat(state.match().game()).isEqualTo(first.game());
    }

    @Test
    void theSavedGameAndItsResultKeepTheGivenDiscs() {
        Store store = new MemoryStorage().store();
        Matches matches = new Matches(store, new Results(store), () -> 1);
        Match second = playedOut(first.again("second", 2));
        matches.save(second);
        assertThat(matches.find("second")).contains(second);
        assertThat(new Results(store).find("second").map(Result::given))
                .contains(first.game().length());
    }
}
