package fourinarow.play;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.Narration.Told;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the screens say about other boards and Pop Out is true there. */
class OtherGamesWordsTest {
    private static final Pattern EXACT =
            Pattern.compile("(?i)perfect|best play|best move is|is lost|holds out|wins in \\d");
    private static final Pattern COLUMN = Pattern.compile("(?i)column (\\d)");
    private static final int LONGEST = 60;
    private static final int LAST_MOVES = 6;

    @ParameterizedTest
    @CsvSource({
        "4x5, 1, 100000",
        "8x7, 1, 0",
        "4x7-3, 3, 100000",
        "6x4-5, 1, 0",
        "5x4-3-pop, 4, 100000",
        "5x4-pop, 1, 0"
    })
    void everySentenceAndMarkFitsItsGame(String name, int games, long budget) {
        Rules rules = Rules.of(name);
        for (int seed = 0; seed < games; seed++) {
            Replay game = played(rules, seed);
            Narration narration = new Narration(budget);
            for (int back = 0; back < Math.min(LAST_MOVES, game.length()); back++) {
                narration.ofPlay(game.first(game.length() - back)).ofAnalysis(game.first(game.length() - back));
            }
            narration.ofReview(game, Optional.of(Side.values()[seed % 2])).ofDebrief(game);

            assertThat(narration.told()).hasSizeGreaterThan(game.length()).allSatisfy(told -> check(rules, told));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            11133323224144       | Popping column 1 makes four along row 2. Yellow gets a line too, but whoever pops wins.
            11133323224144p1     | Two lines at once: whoever popped wins.
            1121344p4            | The pop made a line for the other side.
            111333232241         | With column 4, Red threatens to pop column 1: the discs would fall into four along row 2.
            122444433            | Bunny could win in column 1. Bunny could win in column 3. No drop will help: look for a pop.
            2413444113233122     | The board is full. Pop a disc, or take the draw.
            2413444113233122=    | You took the draw. It’s a draw. Taken on a full board, after 17 moves.
            12p1p2               | This position has stood before. A third time is a draw.
            12p1p212p1p2         | The same position three times, after 8 moves.
            """)
    void aPlayerOfPopOutIsToldWhatIsDifferent(String moves, String words) {
        assertTold(
                new Narration(3000).ofPlay(Replay.of("4x4-pop." + moves)).ofAnalysis(Replay.of("4x4-pop." + moves)),
                words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4x4-pop.1121344p4          | Popping column 4 lets Red’s discs fall into four along row 1.
            4x4-pop.1224444331         | Red threatened four in column 3, and this disc does not stop it.
            4x4-pop.4323123411221443=  | Popping column 2 would have made four on a diagonal.
            8x7.4455                   | Yellow played column 5. Red has two along row 1, with room at both ends. Now Red can force a win.
            8x7.44551                  | One disc would have given Red two threats at once. Can you find it?
            """)
    void aReviewNamesAnOversightOrATacticWithNoHelpFromTheSolver(String game, String words) {
        assertTold(new Narration(0).ofReview(Replay.of(game), Optional.empty()), words);
    }

    private static void assertTold(Narration narration, String words) {
        assertThat(narration.told()).map(Told::text).anyMatch(text -> text.contains(words));
    }

    private static void check(Rules rules, Told told) {
        // With a line of five, four discs are what a threat has.
        String text = rules.line() == 5 ? told.text().replaceAll("(had|This disc makes) four", "") : told.text();
        assertThat(text).doesNotContain("{", "seven", "(the draw)", " in 0");
        assertThat(text).matches(words -> rules.line() == 4 || !words.contains("four"), "free of four");
        assertThat(text).matches(words -> told.solved() || !EXACT.matcher(words).find(), "told as an estimate");
        assertThat(COLUMN.matcher(text).results())
                .allMatch(column -> Integer.parseInt(column.group(1)) <= rules.width());

        Scene scene = told.scene();
        assertThat(scene.game().rules()).isEqualTo(rules);
        assertThat(scene.marks()).map(Mark::hole).isSubsetOf(rules.holes());
        assertThat(scene.bands()).flatMap(band -> band.line().holes()).isSubsetOf(rules.holes());
        assertThat(scene.marks())
                .filteredOn(mark -> mark.kind() == Mark.Kind.POP)
                .allMatch(mark -> mark.hole().row() == 0);
    }

    /** Between two opponents, and in every other game with random moves thrown in. */
    private static Replay played(Rules rules, int seed) {
        Dice dice = new Dice(seed);
        Replay game = Replay.start(rules);
        while (!game.isOver() && game.length() < LONGEST) {
            game = game.play(
                    seed % 2 == 0 && dice.below(3) == 0
                            ? dice.pick(game.board().legalMoves())
                            : TestEngine.answer(new MoveQuestion(game, Rung.CAT, seed))
                                    .move());
        }
        return game;
    }
}
