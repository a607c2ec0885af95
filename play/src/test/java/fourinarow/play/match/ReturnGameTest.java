package fourinarow.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.FairStart;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Person;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import org.junit.jupiter.api.Test;

/** A fair start at one screen. */
class ReturnGameTest {
    private static final Pair PAIR = new Pair(Person.called("Ana"), Person.called("Ben"));

    private final Match first = Match.between(PAIR, Rules.CLASSIC, true, "first", 1);

    private static Match playedOut(Match start) {
        Match match = start;
        for (int column = 0; !match.isOver(); column++) {
            match = MatchState.of(match).drop(Move.drop(column % 7)).match();
        }
        return match;
    }

    @Test
    void anOpeningIsPlayedOnceInEachColourAndThenAnotherIsDrawn() {
        Match second = playedOut(first).again("second", 2);
        Match third = playedOut(second).again("third", 3);
        Match fourth = playedOut(third).again("fourth", 4);
        assertThat(second.game())
                .isEqualTo(first.game())
                .isEqualTo(FairStart.pick(1).given());
        assertThat(second.players()).isEqualTo(PAIR.swapped());
        assertThat(fourth.game())
                .isEqualTo(third.game())
                .isEqualTo(FairStart.pick(3).given());
    }

    @Test
    void undoStopsAtTheGivenDiscs() {
        MatchState state = MatchState.of(first).drop(Move.drop(0)).undo().undo();
        assertThat(state.match().game()).isEqualTo(first.game());
    }

    @Test
    void theSavedGameAndItsResultKeepTheGivenDiscs() {
        Store store = new MemoryStorage().store();
        Matches matches = new Matches(store, new Results(store), () -> 1);
        Match second = playedOut(first.again("second", 2));
        matches.save(second);
        assertThat(matches.find("second")).contains(second);
        assertThat(new Results(store).find("second").map(Result::start)).contains(first.start());
    }
}
