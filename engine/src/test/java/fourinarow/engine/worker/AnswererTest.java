package fourinarow.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnswererTest {
    private final Answerer answerer = new Answerer(4);

    @Test
    void theSelfTestPassesAndItsExerciseNeverRunsOutOfWork() {
        SelfTest test = new SelfTest();
        assertThat(test.passes())
                .as("a change to the search needs a new SelfTest.NODES: see four dev bench")
                .isTrue();
        for (int i = 0; i < 100; i++) {
            assertThat(test.exercise()).isEqualTo(500);
        }
    }

    @Test
    void aDamagedBookIsRefusedAndTheGameGoesOn() {
        assertThat(answerer.loadBook(new byte[] {1, 2, 3})).isFalse();
        assertThat(ask(new MoveQuestion(Replay.of("1212127"), Rung.ROBOT, -5)).move())
                .isEqualTo(Move.drop(1));
    }

    @Test
    void theComputerCanOpenTheGame() {
        assertThat(ask(new MoveQuestion(Replay.NEW, Rung.BEAR, 1)).move())
                .isIn(Move.drop(2), Move.drop(3), Move.drop(4));
    }

    @Test
    void onlyTheLevelsBelowCrazyDoWithoutTheBook() {
        assertThat(Answerer.usesBook(new MoveQuestion(Replay.NEW, Rung.BEAR, 1).text()))
                .isFalse();
        assertThat(Answerer.usesBook(new MoveQuestion(Replay.NEW, Rung.ROBOT, 1).text()))
                .isTrue();
        assertThat(Answerer.usesBook(new HintQuestion(Replay.NEW).text())).isTrue();
    }

    @Test
    void everyAnswerOfTheCoachSurvivesTheWire() {
        Coach coach = new Coach(new Solver(4), Answerer.DEFAULT_BUDGET);
        Replay whole = Replay.of("552215242245113737724313473314165745766666");
        for (int moves = 18; moves < whole.length(); moves++) {
            Replay game = whole.first(moves);
            assertThat(ask(new HintQuestion(game))).isEqualTo(coach.hint(game));
            assertThat(ask(new JudgeQuestion(game))).isPresent().isEqualTo(coach.judge(game));
            assertThat(ask(new WhyQuestion(game))).isPresent().isEqualTo(coach.explain(game));
            assertThat(ask(new LineQuestion(game))).isPresent().isEqualTo(coach.bestLine(game));
        }
        assertThat(ask(new ColumnQuestion(Replay.of("4455"), Move.drop(2)))).contains(Forecast.winIn(2));
    }

    @Test
    void chancesSurviveTheWire() {
        Coach coach = new Coach(new Solver(4), Long.MAX_VALUE);
        // A tactic, a picture that is carried forward, no fall, and the last move of a game.
        for (String moves : List.of("4444447655325", "4444447677325533225", "554665544224426232", "4455667")) {
            Replay game = Replay.of(moves);
            assertThat(ask(new ChancesQuestion(game))).isPresent().isEqualTo(coach.weigh(game));
            assertThat(ask(new SuspectQuestion(game))).isPresent().isEqualTo(coach.suspects(game));
            assertThat(ask(new ShareQuestion(game))).isPresent().isEqualTo(coach.redShare(game.board()));
        }
    }

    @Test
    void popsAndOtherBoardsSurviveTheWire() {
        Coach coach = new Coach(new Solver(4), Answerer.DEFAULT_BUDGET);
        for (String moves : List.of("7x6-pop.64333363255446556p55p4", "9x4-3.89", "4x4-3-pop.1123", "5x4.33")) {
            Replay game = Replay.of(moves);
            assertThat(Answerer.usesBook(new HintQuestion(game).text())).isFalse();
            assertThat(new JudgeQuestion(game).tries()).isOne();
            assertThat(ask(new HintQuestion(game))).isEqualTo(coach.hint(game));
            assertThat(ask(new JudgeQuestion(game))).isPresent().isEqualTo(coach.judge(game));
            assertThat(ask(new WhyQuestion(game))).isPresent().isEqualTo(coach.explain(game));
            assertThat(ask(new LineQuestion(game))).isPresent().isEqualTo(coach.bestLine(game));
            assertThat(ask(new ChancesQuestion(game))).isPresent().isEqualTo(coach.weigh(game));
        }
        assertThat(ask(new MoveQuestion(Replay.of("7x6-pop.64333363255446556p55p4"), Rung.CHICK, 1))
                        .move())
                .isEqualTo(Move.pop(4));
        // The pop lets Yellow's disc fall into the bottom row, beside two more.
        assertThat(ask(new ColumnQuestion(Replay.of("4x4-3-pop.114243"), Move.pop(0))))
                .contains(Forecast.lossIn(0));
    }

    @Test
    void whatTheBudgetCannotProveIsNotKnownYet() {
        answerer.setBudget(100);
        Replay early = Replay.of("4453");
        assertThat(ask(new ColumnQuestion(early, Move.drop(3)))).isEmpty();
        assertThat(ask(new JudgeQuestion(early))).isEmpty();
        assertThat(ask(new WhyQuestion(early))).isEmpty();
        assertThat(ask(new LineQuestion(early))).isEmpty();
        assertThat(ask(new ChancesQuestion(early))).isEmpty();
        assertThat(ask(new SuspectQuestion(early))).isEmpty();
        assertThat(ask(new ShareQuestion(early))).isEmpty();
        assertThat(ask(new HintQuestion(early)).score()).isEmpty();
    }

    @Test
    void aGarbledReplyIsNoAnswer() {
        Replay game = Replay.of("444444");
        for (String reply : List.of("", "4 0", "8 0", "3", "3 2", "3 0 ", "x", "?")) {
            assertThat(new MoveQuestion(game, Rung.BUNNY, 1).read(reply)).isEmpty();
        }
        for (String reply : List.of(
                "3",
                "3 1",
                "4 1 ?",
                "3 9999 ?",
                "3 1 0 0 0 3 h9 3 1 ?",
                "3 1 0 0 0 p3 c1 3 1 ?",
                "3 1 0 0 0 3 c1 ",
                "3 1 ? ?")) {
            assertThat(new HintQuestion(game).read(reply)).as(reply).isEmpty();
        }
        assertThat(new ShareQuestion(game).read("101")).isEmpty();
        ChancesQuestion chances = new ChancesQuestion(game);
        assertThat(chances.read("5 4 50 45 3 35 0 1 ? 0 a1b1c1d1 40 2 444444")).isPresent();
        for (String picture : List.of("", "0 a1b1c1 40 2 444444", "0 a1b1c1d1 40 2 44444", "0 a1b1c1d1 40 2 1234567")) {
            assertThat(chances.read("5 4 50 45 3 35 0 1 ? " + picture))
                    .as(picture)
                    .isEmpty();
        }
        assertThat(new JudgeQuestion(game).read("3 2 0")).isEmpty();
        assertThat(new LineQuestion(game).read("1212121")).isEmpty();
    }

    private <A> A ask(Question<A> question) {
        return question.read(answerer.answer(question.text())).orElseThrow();
    }
}
