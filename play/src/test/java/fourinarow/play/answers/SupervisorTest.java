package fourinarow.play.answers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SupervisorTest {
    private final List<String> done = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();
    private int alarmMillis;

    private final Supervisor supervisor = new Supervisor(new Supervisor.Host() {
        @Override
        public void start(Supervisor.Build build) {
            done.add("start " + build);
        }

        @Override
        public void send(String question) {
            done.add("send " + question);
        }

        @Override
        public void setAlarm(int millis) {
            alarmMillis = millis;
        }

        @Override
        public void giveUp() {
            done.add("give up");
        }
    });

    @BeforeEach
    void start() {
        supervisor.start();
        done.clear();
    }

    @Test
    void onlyTheLastQuestionIsSentOnceTheWorkerIsReady() {
        ask("first");
        ask("second");
        hear("ready", "4");
        supervisor.alarm();

        assertThat(done).containsExactly("send second");
        assertThat(answers).containsExactly("second: 4");
    }

    @Test
    void theAnswerToAQuestionThatIsNoLongerWantedIsDropped() {
        hear("ready");
        ask("first");
        supervisor.askNothing();
        hear("1");
        ask("second");
        ask("third");
        hear("2", "3");

        assertThat(answers).containsExactly("third: 3");
    }

    @Test
    void anUnwantedSearchThatTakesLongIsEndedWithItsWorker() {
        hear("ready");
        ask("long");
        ask("wanted");
        assertThat(alarmMillis).isEqualTo(Supervisor.PATIENCE_MILLIS);
        supervisor.alarm();
        hear("ready");

        assertThat(done).containsExactly("send long", "start WASM", "send wanted");
    }

    @ParameterizedTest
    @ValueSource(strings = {"throws", "hangs", "talks nonsense"})
    void aBadWorkerIsRestartedOnceThenReplacedAndThenThePlayerIsTold(String fault) {
        ask("q");
        for (int worker = 0; worker < 3; worker++) {
            hear("ready");
            switch (fault) {
                case "throws" -> supervisor.failed();
                case "hangs" -> supervisor.alarm();
                default -> hear("nonsense");
            }
        }
        assertThat(done).containsExactly("send q", "start WASM", "send q", "start JAVASCRIPT", "send q", "give up");

        supervisor.start();
        hear("ready", "4");
        assertThat(answers).containsExactly("q: 4");
    }

    @Test
    void aBuildThatCannotStartIsNotTriedTwiceAndNobodyIsToldUntilItMatters() {
        hear("failed: no Wasm");
        supervisor.failed();
        assertThat(done).containsExactly("start JAVASCRIPT");

        ask("q");
        assertThat(done).endsWith("give up");
    }

    @Test
    void aGoodAnswerEarnsAnotherRestart() {
        for (int game = 0; game < 3; game++) {
            hear("ready");
            ask("q");
            hear("4");
            supervisor.failed();
        }

        assertThat(done).doesNotContain("start JAVASCRIPT");
    }

    private void ask(String question) {
        supervisor.ask(question, reply -> reply.length() == 1 && answers.add(question + ": " + reply));
    }

    private void hear(String... messages) {
        List.of(messages).forEach(supervisor::heard);
    }
}
