package fourinarow.play.match;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Start;
import fourinarow.play.history.Results;
import fourinarow.play.messages.English;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What Continue opens, and what Play gives up. */
class UnfinishedTest {
    private final Store store = new MemoryStorage().store();
    private long clock;
    private final Matches matches = new Matches(store, new Results(store), () -> ++clock);

    private Match saved(Mode mode, Optional<Game> from, String moves) {
        Match start = mode == Mode.TWO_PLAYERS
                ? Match.between(Pair.NOBODY, false, "game" + clock, 1)
                : from.map(game -> Match.practice(Rung.BEAR, Side.RED, new Start(game), "game" + clock, 1))
                        .orElse(Match.against(Rung.BEAR, Side.RED, "game" + clock, 1));
        Match match = MatchStateTest.play(MatchState.of(start), moves).match();
        matches.begin(match);
        return match;
    }

    private Unfinished unfinished() {
        return Unfinished.of(matches, Optional.empty());
    }

    @Test
    void eachModeContinuesAndGivesUpItsOwnGame() {
        Match computer = saved(Mode.COMPUTER, Optional.empty(), "44");
        Match shared = saved(Mode.TWO_PLAYERS, Optional.empty(), "11");
        assertThat(unfinished().toContinue(Mode.COMPUTER)).contains(computer);
        assertThat(unfinished().toContinue(Mode.TWO_PLAYERS)).contains(shared);
        assertThat(unfinished().givenUpFor(computer.again("next", 1))).contains(computer);
    }

    @Test
    void neitherAPracticeGameNorOneWithNoMovesHidesTheRealGame() {
        Match real = saved(Mode.COMPUTER, Optional.empty(), "44");
        Match practice = saved(Mode.COMPUTER, Optional.of(Game.of("4455")), "33");
        saved(Mode.TWO_PLAYERS, Optional.empty(), "");
        assertThat(Mode.values())
                .allSatisfy(mode -> assertThat(unfinished().toContinue(mode)).contains(real));
        assertThat(unfinished().givenUpFor(practice.again("next", 1))).contains(practice);
        assertThat(English.of(MatchWords.saved(practice))).isEqualTo("Practice · Hard · 6 moves");
    }
}
