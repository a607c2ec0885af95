package fourinarow.play.match;

import static fourinarow.play.match.MatchStateTest.play;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Level;
import fourinarow.play.history.Archive;
import fourinarow.play.history.Counts;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import fourinarow.play.words.MatchWords;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What finished games do to the statistics. */
class CountingTest {
    private static final String WIN = "4455667";
    private static final String LOSS = "14151627";
    private static final String DRAW = "444444333333222222611111155555566666777777";

    private final Store store = new MemoryStorage().store();
    private final Results results = new Results(store);
    private long clock;
    private final Matches matches = new Matches(store, results, () -> ++clock);

    private MatchSession begin(Optional<Game> from) {
        Match match = Match.start("game" + clock, 1, new Setup(Setup.Mode.COMPUTER, Level.HARD, true), from);
        matches.begin(match);
        return new MatchSession(matches, match);
    }

    private MatchSession played(String moves) {
        MatchSession referee = begin(Optional.empty());
        referee.apply(table -> play(table, moves));
        return referee;
    }

    private Statistics statistics() {
        return Counts.finish(results, GameKind.HARD);
    }

    @Test
    void aLossOrADrawEndsAStreakAndEachLevelCountsApart() {
        List.of(WIN, WIN, WIN, LOSS, WIN, DRAW, WIN).forEach(this::played);
        assertThat(statistics()).isEqualTo(new Statistics(5, 1, 1, 1, 3));
        assertThat(statistics().winRate()).isEqualTo(71);
        assertThat(Counts.finish(results, GameKind.EASY)).isEqualTo(Statistics.NONE);
    }

    @Test
    void onlyTheFirstEndingCounts() {
        MatchSession referee = played(LOSS);
        referee.apply(table -> play(table.undo(), "1"));
        assertThat(referee.table().match().isOver()).isTrue();
        assertThat(statistics()).isEqualTo(new Statistics(0, 1, 0, 0, 0));
        assertThat(footnote(referee)).contains("first ending");
    }

    @Test
    void aWinWithUndoCountsButLeavesTheStreakAndTheResultsSaySo() {
        played(WIN);
        MatchSession referee = played("11");
        referee.apply(table -> play(table.undo(), WIN));
        assertThat(statistics()).isEqualTo(new Statistics(2, 0, 0, 1, 1));
        assertThat(footnote(referee)).contains("streak is unchanged");
    }

    @Test
    void abandonedAndPracticeGamesDoNotCount() {
        matches.discard(played("4455").table().match());
        MatchSession practice = begin(Optional.of(Game.of("445566")));
        practice.apply(table -> table.drop(Column.G));
        assertThat(new Archive(store).all()).isEmpty();
        assertThat(footnote(practice)).contains("not counted");
    }

    @Test
    void aResetStartsTheScoreboardAgainAndKeepsTheGames() {
        played(WIN);
        results.reset(GameKind.HARD, ++clock);
        played(LOSS);
        assertThat(statistics()).isEqualTo(new Statistics(0, 1, 0, 0, 0));
        assertThat(new Archive(store).all()).extracting(Result::moves).containsExactly(WIN, LOSS);
    }

    @Test
    void continueOpensTheUnfinishedGameThatWasPlayedLast() {
        MatchSession first = played("11");
        played("22");
        first.apply(table -> table.drop(Column.C));
        played(WIN);
        assertThat(matches.toContinue().orElseThrow().game()).hasToString("113");
    }

    private String footnote(MatchSession referee) {
        Match match = referee.table().match();
        return MatchWords.footnote(match, results.find(match.id()));
    }
}
