package fourinarow.app.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Page;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.Answerer;
import fourinarow.engine.worker.ColumnQuestion;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Prints the worker's times for docs/performance.md. It is not part of a build: name it with {@code -Dit.test}. */
class ThinkingBench extends BrowserTest {
    private static final String START = """
            async script => {
              window.engine = new Worker(script, {type: 'module', name: 'wasm'});
              await new Promise(ready => engine.onmessage = ready);
            }""";
    private static final String ASK = """
            question => new Promise(answered => {
              const began = performance.now();
              engine.onmessage = event => answered([event.data, performance.now() - began]);
              engine.postMessage(question);
            })""";

    private static final String TOLD = """
            async () => {
              const settled = () => document.querySelector('.review [data-part=text]:not(:empty)');
              while (!settled()) await new Promise(r => setTimeout(r, 10));
              return performance.now();
            }""";

    private final Answerer jvm = new Answerer(1);
    private final List<Double> millis = new ArrayList<>();
    private Page page;

    /** Each third of the games is against Hard, Medium or random play, in alternating colours. */
    @ParameterizedTest
    @CsvSource({"HARD, 60", "CRAZY, 240"})
    void moves(Level level, int games) {
        for (int seed = 0; seed < games; seed++) {
            // A player seldom plays more than a few games on one worker's table.
            if (seed % 6 == 0) {
                startWorker();
            }
            Dice dice = new Dice(seed);
            for (Replay game = Replay.NEW; !game.board().isOver(); ) {
                if (game.length() % 2 == seed % 2) {
                    game = game.play(
                            timed(new MoveQuestion(game, Rung.of(level), seed)).move());
                } else if (seed % 3 == 0) {
                    game = game.play(dice.pick(game.board().legalMoves()));
                } else {
                    game = game.play(
                            onTheJvm(new MoveQuestion(game, Rung.of(seed % 3 == 1 ? Level.HARD : Level.MEDIUM), seed)));
                }
            }
        }
        print(level + " moves in " + games + " games");
    }

    /** As the analysis board asks them, again where the first answer is "not known yet". */
    @Test
    void allSevenColumns() throws IOException {
        String file = System.getProperty("positions", "");
        assumeTrue(!file.isEmpty(), "needs -Dpositions=FILE, with moves at the start of each line");
        startWorker();
        List<Double> totals = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of(file))) {
            Options options = new Options(Replay.of(line.split(" ", 2)[0]), new Answers());
            if (options.game().length() >= 8) {
                millis.clear();
                for (Move move : options.game().board().legalMoves()) {
                    ColumnQuestion question = new ColumnQuestion(options.game(), move);
                    while (options.answers().next(List.of(question)).isPresent()) {
                        options.answers().record(question, timed(question));
                    }
                }
                assertThat(options.bestScore()).as(line).isPresent();
                totals.add(millis.stream().mapToDouble(Double::doubleValue).sum());
            }
        }
        millis.clear();
        millis.addAll(totals);
        print("all columns of a position with 8 discs or more");
    }

    /** From following a link in a new browser profile until the key moment is told. */
    @Test
    void keyMoments() {
        for (Losses.Loss loss : Losses.first(40)) {
            page = blank(phone()).visit(url() + loss.link()).page();
            millis.add(((Number) page.evaluate(TOLD)).doubleValue());
            page.close();
        }
        print("key moments");
    }

    private void startWorker() {
        if (page != null) {
            page.close();
        }
        page = blank(desktop()).page();
        page.evaluate(START, page.waitForWorker(() -> page.navigate(url())).url());
        // The page starts its worker while the set-up panel shows. This answer waits for the book, as that start does.
        page.evaluate(ASK, new ColumnQuestion(Replay.NEW, Move.drop(3)).text());
    }

    private <A> A timed(Question<A> question) {
        List<?> reply = (List<?>) page.evaluate(ASK, question.text());
        millis.add(((Number) reply.get(1)).doubleValue());
        return question.read((String) reply.get(0)).orElseThrow();
    }

    private Move onTheJvm(MoveQuestion question) {
        return question.read(jvm.answer(question.text())).orElseThrow().move();
    }

    private void print(String what) {
        Collections.sort(millis);
        System.out.printf(
                "%s: %,d, median %.0f ms, 95%% %.0f ms, 99%% %.0f ms, longest %.0f ms%n",
                what, millis.size(), percentile(50), percentile(95), percentile(99), percentile(100));
    }

    private double percentile(int percent) {
        return millis.get((millis.size() * percent + 99) / 100 - 1);
    }
}
