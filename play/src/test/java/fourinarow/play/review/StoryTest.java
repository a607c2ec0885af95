package fourinarow.play.review;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoryTest {
    private static final String FALL_AT_17 = "4443444513553355221235";
    private static final String OUTPLAYED = "44433353433654556764777";
    /** By question, since the replays take most of the time. */
    private static final Map<String, String> REPLIES = new HashMap<>();

    @ParameterizedTest
    @CsvSource({
        "44444457356, 8, TACTIC",
        "4444447655325326, 13, TACTIC",
        FALL_AT_17 + ", 17, CHANCES",
        // Lost in theory, but a block would have kept real chances.
        "4444446357635566, 15, OVERSIGHT",
        "44444425123, 10, OVERSIGHT",
        "44237356554425647336655663, 7, CHANCES",
        // Only where nothing fell.
        "4453436755445547657777333311111122, 3, OPENING"
    })
    void aLossOpensOnWhatCostIt(String moves, int number, ErrorKind kind) {
        Story story = told(verdicts(moves));
        JudgedMove key = story.opening().orElseThrow().move();

        assertThat(key.number()).isEqualTo(number);
        assertThat(key.kind()).contains(kind);
        assertThat(story.wasOutplayed()).isFalse();
    }

    @Test
    void anOversightThatLeftNoChancesToLoseIsNoKeyMoment() {
        Verdicts verdicts = verdicts("4445441576567333532");

        assertThat(told(verdicts).opening().orElseThrow().move().number()).isEqualTo(14);
        assertThat(verdicts.move(18).kind()).contains(ErrorKind.OVERSIGHT);
    }

    @Test
    void aTacticThatTheOpponentLetPassDidNotCostTheGame() {
        Verdicts verdicts = verdicts("474256351573772433");

        assertThat(told(verdicts).opening().orElseThrow().move().kind()).contains(ErrorKind.CHANCES);
        assertThat(verdicts.move(11).kind()).contains(ErrorKind.TACTIC);
    }

    @Test
    void aTacticInALostGameHasItsReasonAndOnlyColumnsThatKeepTheChancesPutItRight() {
        Verdicts verdicts = verdicts("44444457356");
        JudgedMove key = told(verdicts).opening().orElseThrow().move();

        assertThat(key.changedResult()).isFalse();
        assertThat(key.restsOnChances()).isTrue();
        assertThat(key.reason().map(reason -> reason.proof().idea())).contains(Proof.Idea.DOUBLE_THREAT);
        assertThat(key.before().board().legalMoves())
                .filteredOn(column -> {
                    JudgedMove trial = new JudgedMove(key.before().play(column), key.answers());
                    answer(key.answers(), trial.weighing());
                    return trial.keepsChances().orElseThrow();
                })
                .containsExactly(Move.drop(2), Move.drop(5));
    }

    @Test
    void aLossWithoutAKeyMomentOpensOnHowItWasWon() {
        Story story = told(verdicts(OUTPLAYED));

        assertThat(story.wasOutplayed()).isTrue();
        assertThat(story.opening().map(Moment::role)).contains(Moment.Role.FORCED_WIN);
    }

    @Test
    void theGraphFallsAtTheKeyMomentAndEndsExactly() {
        Verdicts verdicts = verdicts(FALL_AT_17);
        Story story = told(verdicts);
        assertThat(story.redShare(0)).isEmpty();

        TestEngine.settle(verdicts.answers(), verdicts::graphQuestions);

        assertThat(story.redShare(0).orElseThrow()).isBetween(40, 70);
        assertThat(story.redShare(16).orElseThrow() - story.redShare(17).orElseThrow())
                .isEqualTo(verdicts.move(17).fall().orElseThrow().fall());
        assertThat(story.redShare(FALL_AT_17.length())).contains(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"44444457356", "4444446357635566", "444344545567527325113", FALL_AT_17, OUTPLAYED})
    void neitherTheStoryNorAKindDependsOnTheOrderOfTheAnswers(String moves) {
        Story expected = told(verdicts(moves));
        for (int seed = 0; seed < 5; seed++) {
            Dice dice = new Dice(seed);
            Verdicts verdicts = verdicts(moves);
            Story story = new Story(verdicts, Optional.empty());
            Set<String> kinds = new HashSet<>();
            for (var next = any(verdicts, dice); next.isPresent(); next = any(verdicts, dice)) {
                answer(verdicts.answers(), next.get());
                // A story keeps what it has once told, so asking early would show a hasty one.
                story.opening();
                story.moments();
                kinds.addAll(kinds(verdicts));
            }
            assertThat(outline(story)).isEqualTo(outline(expected));
            assertThat(kinds).isEqualTo(kinds(verdicts));
        }
    }

    /** Any open question about any move, needed or not. */
    private static Optional<Question<? extends Optional<?>>> any(Verdicts verdicts, Dice dice) {
        List<Question<? extends Optional<?>>> all = new ArrayList<>();
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            all.addAll(move.questions());
            all.addAll(List.of(move.why(), move.weighing()));
        }
        return verdicts.answers().next(dice.shuffled(all));
    }

    private static Set<String> kinds(Verdicts verdicts) {
        Set<String> kinds = new HashSet<>();
        verdicts.by(Optional.empty())
                .forEach(move -> move.kind().ifPresent(kind -> kinds.add(move.number() + " " + kind)));
        return kinds;
    }

    private static List<String> outline(Story story) {
        List<Moment> moments = new ArrayList<>(story.moments().orElseThrow());
        moments.add(story.opening().orElseThrow());
        return moments.stream()
                .map(moment -> moment.move().number() + " " + moment.role() + " "
                        + moment.move().kind())
                .toList();
    }

    private static Verdicts verdicts(String moves) {
        return new Verdicts(Replay.of(moves), new Answers());
    }

    /** The loser's story, with the answers in the order in which it asks. */
    private static Story told(Verdicts verdicts) {
        Story story = new Story(verdicts, Optional.empty());
        Answers answers = verdicts.answers();
        for (var next = answers.next(story.questions()); next.isPresent(); next = answers.next(story.questions())) {
            answer(answers, next.get());
        }
        return story;
    }

    private static <A extends Optional<?>> void answer(Answers answers, Question<A> question) {
        String reply = REPLIES.computeIfAbsent(question.text(), TestEngine.ANSWERER::answer);
        answers.record(question, question.read(reply).orElseThrow());
    }
}
