package fourinarow.app.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.opponent.Dice;
import fourinarow.harness.Programs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The programs of {@code examples}, asked as the referee asks them. */
class ExamplesTest {
    @TempDir
    Path folder;

    @BeforeAll
    static void needPython() {
        Programs.need("python3");
    }

    @Test
    void theStarterTakesEveryWinAndAvoidsEveryLossThatItCanSee() throws IOException {
        List<Game> games = new ArrayList<>();
        Dice dice = new Dice(1);
        while (games.size() < 150) {
            for (Game game = Game.NEW;
                    !game.position().isOver();
                    game = game.play(dice.pick(game.position().legalMoves()))) {
                games.add(game);
            }
        }
        List<String> answers = answers(games.stream().map(Game::toString).toList(), "../examples/starter.py");
        assertThat(answers).hasSameSizeAs(games);
        for (int i = 0; i < games.size(); i++) {
            Position position = games.get(i).position();
            assertThat(-worth(position.play(Column.of(Integer.parseInt(answers.get(i)))), 3))
                    .as(games.get(i).toString())
                    .isEqualTo(worth(position, 4));
        }
    }

    @Test
    void anAgentSeesWhatKaggleShowsAndItsPrintsAreNoMoves() throws IOException {
        assertThat(agent("""
                import copy, os

                def agent(observation, configuration):
                    print("depth 2")
                    os.write(1, b"depth 3\\n")
                    assert (observation.board[38], observation["board"][31], observation.board[37]) == (1, 2, 1)
                    assert (observation.mark, observation.step, observation.remainingOverageTime) == (2, 3, 60)
                    other = copy.deepcopy(observation)
                    other.mark = 1
                    assert (other["mark"], observation.mark) == (1, 2)
                    return configuration.columns - configuration.actTimeout

                if __name__ == "__main__":
                    raise SystemExit
                """, "443")).containsExactly("6");
    }

    @Test
    void theAgentIsTheLastCallableAndMayImportTheFilesBesideIt() throws IOException {
        Files.writeString(folder.resolve("bot.py"), "COLUMN = 2");
        assertThat(agent("""
                import bot

                class Player:
                    def __call__(self, observation, configuration):
                        return bot.COLUMN

                player = Player()
                """, "")).containsExactly("3");
    }

    @Test
    void anAgentAndItsOwnModulesRememberWithinAGameAndNoLonger() throws IOException {
        Files.writeString(folder.resolve("memory.py"), "seen = []");
        assertThat(agent("""
                import memory
                turns = 0

                def agent(observation):
                    global turns
                    turns += 1
                    memory.seen.append(observation.step)
                    return turns + len(memory.seen)
                """, "", "34", "3454", "4", "437")).containsExactly("3", "5", "7", "3", "5");
    }

    @Test
    void anAnswerThatKaggleRefusesEndsInNoColumn() throws IOException {
        assertThat(agent("def agent(observation): return [7, -1, '3', 2.5][observation.step]", "", "1", "11", "111"))
                .hasSize(4)
                .allMatch(answer -> answer.endsWith("not 0 to 6."));
    }

    /** For the side to move, by a plain search of so many discs: above 0 for a win, and the more the sooner. */
    private static int worth(Position position, int discs) {
        if (position.isOver() || discs == 0) {
            return position.outcome().flatMap(outcome -> outcome.winner()).isPresent() ? -1 - discs : 0;
        }
        return position.legalMoves().stream()
                .mapToInt(column -> -worth(position.play(column), discs - 1))
                .max()
                .orElseThrow();
    }

    private List<String> agent(String source, String... positions) throws IOException {
        return answers(
                List.of(positions),
                "../examples/kaggle.py",
                Files.writeString(folder.resolve("main.py"), source).toString());
    }

    private static List<String> answers(List<String> positions, String... arguments) throws IOException {
        Process bot = new ProcessBuilder(Stream.concat(Stream.of("python3"), Stream.of(arguments))
                        .toList())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (OutputStream questions = bot.getOutputStream()) {
            questions.write((String.join("\n", positions) + "\n").getBytes(UTF_8));
        }
        return bot.inputReader(UTF_8).lines().toList();
    }
}
