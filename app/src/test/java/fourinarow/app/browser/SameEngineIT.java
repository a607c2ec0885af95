package fourinarow.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.Answerer;
import fourinarow.engine.worker.ColumnQuestion;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.engine.worker.ShareQuestion;
import fourinarow.engine.worker.WhyQuestion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both builds of the worker against the JVM. A worker says "ready" only if its self-test took the JVM's count of nodes. */
class SameEngineIT extends BrowserTest {
    private static final String CONVERSATION = """
        async ([script, name, questions]) => {
          const worker = new Worker(script, {type: "module", name});
          const reply = () => new Promise((heard, failed) => {
            worker.onmessage = (event) => heard(event.data);
            worker.onerror = failed;
          });
          const replies = [await reply()];
          for (const question of replies[0] === "ready" ? questions : []) {
            worker.postMessage(question);
            replies.push(await reply());
          }
          return replies;
        }""";

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "javascript"})
    void hasTheSameNodeSignatureAndPlaysTheSameSeededGames(String build) {
        Answerer jvm = new Answerer(1);
        List<String> questions = new ArrayList<>();
        for (int seed = 0; seed < 4; seed++) {
            for (Replay game = Replay.NEW; !game.board().isOver(); ) {
                // Crazy joins late, where even the smallest budget is enough.
                Level level = game.length() >= 24 ? Level.CRAZY : game.length() % 7 == seed ? Level.EASY : Level.MEDIUM;
                MoveQuestion question = new MoveQuestion(game, Rung.of(game.length() == 20 ? Level.HARD : level), seed);
                questions.add(question.text());
                game = game.play(
                        question.read(jvm.answer(question.text())).orElseThrow().move());
            }
        }
        questions.add(new ColumnQuestion(Replay.of("55466554422442623"), Move.drop(6)).text());
        questions.add(new ShareQuestion(Replay.of("4444442531225223333312666676")).text());
        for (String rules : List.of("9x9-5.", "7x6-pop.", "5x4.")) {
            Replay game = Replay.of(rules);
            while (!game.isOver()) {
                // On the small board Crazy is perfect whatever the budget.
                Rung rung = game.rules().width() == 5 ? Rung.ROBOT : game.length() % 2 == 0 ? Rung.PANDA : Rung.CAT;
                MoveQuestion question = new MoveQuestion(game, rung, 1);
                questions.add(question.text());
                game = game.play(
                        question.read(jvm.answer(question.text())).orElseThrow().move());
            }
            questions.add(new WhyQuestion(game.first(game.length() - 2)).text());
            questions.add(new ShareQuestion(game.first(game.length() - 2)).text());
        }
        List<String> expected = new ArrayList<>(List.of("ready"));
        questions.forEach(question -> expected.add(jvm.answer(question)));

        Page page = blank(desktop()).page();
        String script = page.waitForWorker(() -> page.navigate(url())).url();
        assertThat(page.evaluate(CONVERSATION, List.of(script, build, questions)))
                .isEqualTo(expected);
    }
}
