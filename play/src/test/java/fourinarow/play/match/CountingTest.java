package fourinarow.play.match;

import static fourinarow.play.match.MatchStateTest.play;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.ladder.Career;
import fourinarow.play.messages.English;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.List;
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

    private MatchSession begin(Match match) {
        matches.begin(match);
        return new MatchSession(matches, match);
    }

    private MatchSession played(String moves) {
        MatchSession session = begin(Match.against(Rung.BEAR, Side.RED, "game" + clock, 1));
        session.apply(state -> play(state, moves));
        return session;
    }

    private Statistics statistics() {
        return results.scoreboards().against(Rung.BEAR, Rules.CLASSIC);
    }

    @Test
    void aLossOrADrawEndsAStreakAndEachLevelCountsApart() {
        List.of(WIN, WIN, WIN, LOSS, WIN, DRAW, WIN).forEach(this::played);
        assertThat(statistics()).isEqualTo(new Statistics(5, 1, 1, 1, 3));
        assertThat(statistics().winRate()).isEqualTo(71);
        assertThat(results.scoreboards().against(Rung.BUNNY, Rules.CLASSIC)).isEqualTo(Statistics.NONE);
    }

    @Test
    void onlyTheFirstEndingCounts() {
        MatchSession session = played(LOSS);
        session.apply(state -> play(state.undo(), "1"));
        assertThat(session.state().match().isOver()).isTrue();
        assertThat(statistics()).isEqualTo(new Statistics(0, 1, 0, 0, 0));
        assertThat(footnote(session)).contains("first ending");
    }

    @Test
    void aWinWithUndoCountsButLeavesTheStreakAndTheResultsSaySo() {
        played(WIN);
        MatchSession session = played("11");
        session.apply(state -> play(state.undo(), WIN));
        assertThat(statistics()).isEqualTo(new Statistics(2, 0, 0, 1, 1));
        assertThat(footnote(session)).contains("streak is unchanged");
    }

    @Test
    void abandonedAndPracticeGamesDoNotCount() {
        matches.discard(played("4455").state().match());
        MatchSession practice =
                begin(Match.practice(Rung.BEAR, Side.RED, new Start(Replay.of("445566")), "practice", 1));
        practice.apply(state -> state.drop(Move.drop(6)));
        assertThat(new Results(store).all()).isEmpty();
        assertThat(footnote(practice)).contains("not counted");
    }

    @Test
    void aResetStartsTheScoreboardAgainAndKeepsTheGames() {
        played(WIN);
        results.reset(new Players.Computer(Rung.BEAR, Side.RED), Rules.CLASSIC, ++clock);
        played(LOSS);
        assertThat(statistics()).isEqualTo(new Statistics(0, 1, 0, 0, 0));
        assertThat(new Results(store).all()).extracting(Result::moves).containsExactly(WIN, LOSS);
    }

    @Test
    void onlyAWinAgainstAComputerThatNeverHadToGuessIsOneAgainstPerfectPlay() {
        Career career = new Career(results);
        Match match = Match.against(Rung.ROBOT, Side.RED, "none", 1);
        for (String id : List.of("guessed", "first", "second")) {
            MatchSession session = begin(match.again(id, 1));
            session.apply(state -> state.drop(Move.drop(3)));
            session.apply(state ->
                    state.reply(state.wantedMove().orElseThrow(), new Choice(Move.drop(3), id.equals("guessed"))));
            session.apply(state -> play(state, "55667"));
            match = session.state().match();
        }

        assertThat(results.all())
                .map(Result::id)
                .filteredOn(career::isFirstPerfectWin)
                .containsExactly("first");
    }

    private String footnote(MatchSession session) {
        Match match = session.state().match();
        return English.of(MatchWords.footnote(match, matches.counted(match)));
    }
}
