package fourinarow.play.progress;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.Results;
import fourinarow.play.history.SampleResults;
import fourinarow.play.match.Match;
import fourinarow.play.match.Matches;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.review.Accuracy;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ProgressTest {
    private final Store store = new MemoryStorage().store();
    private final Results results = new Results(store);
    private final Answers answers = new Answers();
    private final Mistakes mistakes = new Mistakes(store, new Recall(store, 0, () -> 9), () -> 9);
    private final Habits habits = new Habits(store, results, mistakes, answers);

    @Test
    void noCountIsToldUntilItIsFinal() {
        lose("first", 1);
        TestEngine.settle(answers, habits::wanted);
        assertThat(habits.commonest()).map(Habits.Habit::times).contains(1);

        lose("second", 2);
        assertThat(habits.commonest()).isEmpty();
        TestEngine.settle(answers, habits::wanted);
        assertThat(habits.commonest()).map(Habits.Habit::times).contains(2);
    }

    @Test
    void aGameThatAnOlderRuleJudgedIsJudgedAgainAndItsFallInChancesBecomesAPuzzle() {
        Replay game = Replay.of("4443444513553355221235");
        results.record(SampleResults.of(
                new Players.Computer(Rung.BEAR, Side.RED), "old", 1, game.toString(), Outcome.YELLOW_WINS));
        store.keep("key-moment.old", Json.object().add("version", 1).add("error", "opening"));
        assertThat(habits.commonest()).isEmpty();

        TestEngine.settle(answers, habits::wanted);

        assertThat(habits.commonest()).map(Habits.Habit::kind).contains(ErrorKind.CHANCES);
        assertThat(mistakes.puzzles())
                .containsExactly(new Puzzle(game.first(16).toString(), Puzzle.Theme.MISSED_CHANCES, 0));
        // An older release can still read both.
        assertThat(store.json("key-moment.old").orElseThrow()).hasToString("{\"version\":1,\"chances\":true}");
        assertThat(store.json("mistake." + game.first(16)).orElseThrow().names())
                .contains("moves", "winning", "at", "chances");
    }

    @Test
    void aDeletedGameLeavesNothingThatCouldShowIt() {
        Matches matches = new Matches(store, results, () -> 1);
        Players players = new Players.Computer(Rung.BEAR, Side.RED);
        matches.save(new Match("won", players, Match.Kind.PLAIN, Start.EMPTY, 1, Replay.of("4455667"), false));
        store.write(Accuracy.FORMAT, "won", new Accuracy(1, 1));
        store.write(Habits.FORMAT, "won", new Habits.Finding(Optional.empty(), true));

        new Deletion(store, results, matches).delete(results.all().get(0));

        assertThat(store.names()).isEmpty();
    }

    private void lose(String id, long at) {
        results.record(
                SampleResults.of(new Players.Computer(Rung.BEAR, Side.RED), id, at, "12727252", Outcome.YELLOW_WINS));
    }
}
