package fourinarow.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.input.BoundedLines;
import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Notation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code move}, {@code solve} and {@code review} make of their arguments, files and standard input. */
class InputTest {
    private static final String TOP = ".......\n".repeat(4);

    @TempDir
    Path folder;

    /** Red, to move, has three on the bottom row and yellow three above them. */
    static List<String> forms() {
        return List.of(
                "112233",
                "[1, 1, 2, 2, 3, 3]",
                "112233 18",
                "001122",
                "A A B B C C",
                "1) A1 a2 2) B1 b2 3) c1! c2??",
                "https://example.org/en/?pos=112233",
                "x,o,b,b,b,b,".repeat(3) + "b,".repeat(24) + "win",
                "{\"board\": [" + "0,".repeat(28) + "2,2,2,0,0,0,0,1,1,1,0,0,0,0]}",
                TOP + "OOO....\nXXX....",
                Notation.emoji(Game.of("112233").position()));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void argumentsAndFilesTakeEveryForm(String text) throws IOException {
        for (Run run : List.of(move(text), move("--file", file(text, UTF_8)))) {
            assertThat(run.err()).allMatch(line -> line.startsWith("Note: "));
            assertThat(run.out()).singleElement().asString().endsWith(" 4");
            assertThat(Game.of(run.out().get(0).substring(0, 6)).position())
                    .isEqualTo(Game.of("112233").position());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileMayComeInAnyUnicodeEncodingWithItsMark(String encoding) throws IOException {
        String text = "\uFEFFMoves\r\n\r\n# two wins in one\r\n\"１１２２３３\"\r\n7 7\u00A06 6\t5 5\r\n";
        assertThat(move("--file", file(text, Charset.forName(encoding))))
                .isEqualTo(new Run(0, List.of("112233 4", "776655 4"), List.of()));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, Zoë", "UTF-8, José Núñez", "windows-1252, Zoë", "Shift_JIS, やまだ たろう さんの たいきょく"})
    void aNameComesOutAsItWasWritten(String encoding, String name) throws IOException {
        String table = file("name,moves\n" + name + ",4455\n", Charset.forName(encoding));
        assertThat(Run.of("solve", "--csv", "--file", table).out()).contains(name + ",4455,18,");
    }

    @Test
    void whatIsNoTextIsRefusedAsWhatItSeemsToBe() throws IOException {
        assertThat(refusal(file("4455\n", UTF_16LE))).contains("UTF-16 with no byte-order mark");
        assertThat(refusal(file("PK\3\4\0", ISO_8859_1))).contains("Save it as CSV");
        assertThat(refusal(file("\37\213\10\0", ISO_8859_1))).contains("Unpack it");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "448 | Move 3 is \"8\", which is not a column.",
                "44<b>5 | Move 3 is \"<\", which is not a column.",
                "44\u001b[2J | Move 3 is the character with code 27, which is not a column.",
                "4444444 | Move 7 goes into column 4, which is full.",
                "12121212 | Move 8 comes after the end of the game.",
                "1212121 | Move 7 ends the game, so there is nothing left to play.",
            })
    void aBadLineIsNamedWithItsMoveAndCauseAndTheOthersAreAnswered(String bad, String cause) throws IOException {
        String text = "112233\n" + bad + "\n776655\n";
        Run expected = new Run(1, List.of("112233 4", "776655 4"), List.of("Line 2: " + cause));
        assertThat(Run.reading(text, "move", "--level=easy")).isEqualTo(expected);
        assertThat(move("--file", file(text, UTF_8))).isEqualTo(expected);
        assertThat(move("112233", bad, "776655").err()).containsExactly("Argument 2: " + cause);
    }

    @Test
    void aFloatingDiscIsNamed() {
        assertThat(move(TOP + "..O....\n...X...").err())
                .containsExactly("Argument 1: The disc at c2 has nothing under it.");
    }

    @Test
    void anEmptyLineIsTheEmptyBoardOnStandardInputAndIsSkippedInAFile() throws IOException {
        assertThat(Run.reading("\n", "move", "--level=hard").out())
                .singleElement()
                .asString()
                .matches(" [345]");
        assertThat(refusal(file("\n\n", UTF_8))).endsWith("There is no game in it.");
    }

    @Test
    void aLinePastTheLimitIsRefusedAndTheNextIsAnswered() {
        Run run = Run.reading("4".repeat(1_000_000) + "\n112233", "move", "--level=easy");
        assertThat(run.err()).containsExactly("Line 1: That is too long for one game: the limit is 64 kB.");
        assertThat(run.out()).containsExactly("112233 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aLineThatIsCutShortIsStillOneLine(String end) {
        String text = String.join(end, "12", "123", "", "1234", "", "123456", "123456", "1");
        assertThat(BoundedLines.of(new StringReader(text), 2))
                .containsExactly("12", "123", "", "123", "", "123", "123", "1");
    }

    @Test
    void anEndlessLineIsRefusedWithoutWaitingForItsEnd() {
        Reader endless = new Reader() {
            @Override
            public int read(char[] buffer, int from, int length) {
                Arrays.fill(buffer, from, from + length, '4');
                return length;
            }

            @Override
            public void close() {}
        };
        assertThat(BoundedLines.of(endless, 100).findFirst().orElseThrow()).hasSize(101);
    }

    @Test
    void aFileThatCannotBeReadGetsItsCause() throws IOException {
        assertThat(refusal(folder.resolve("missing").toString())).endsWith("missing: There is no such file.");
        assertThat(refusal(folder.toString())).endsWith("It is a folder, not a file.");
        assertThat(refusal(file("4".repeat(1 << 20), UTF_8))).contains("too long for one game");
    }

    @Test
    void aFileGivenAsAnArgumentIsToldTheOption() throws IOException {
        assertThat(move(file("44", UTF_8)).err()).containsExactly("Argument 1: That is a file. Put --file before it.");
    }

    @Test
    void wrongUsageIsStatusTwo() {
        assertThat(List.of(
                        Run.of("move", "44"),
                        Run.of("move", "--level=insane", "44"),
                        move("44", "--file=games.txt"),
                        Run.of("review"),
                        Run.of("review", "44", "55")))
                .allMatch(run -> run.status() == 2 && run.out().isEmpty());
    }

    @Test
    void normalMeansMediumAndASeedRepeatsItsMoves() {
        String games = "4\n44\n45\n3\n34\n17\n".repeat(3);
        assertThat(Run.reading(games, "move", "--level=normal", "--seed=5"))
                .isEqualTo(Run.reading(games, "move", "--level=Medium", "--seed=5"));
    }

    @Test
    void reviewInventsNoHistoryForABoard() throws IOException {
        assertThat(Run.of("review", TOP + "OOO....\nXXX....").err().get(0)).contains("in which order");
        assertThat(Run.of("review", "").err()).containsExactly("Argument 1: There are no moves to review.");
        assertThat(Run.of("review", "--file", file("# none\n", UTF_8)).status()).isEqualTo(1);
    }

    private static String refusal(String file) {
        Run run = move("--file", file);
        assertThat(run.status()).isEqualTo(1);
        return String.join("\n", run.err());
    }

    private static Run move(String... arguments) {
        String[] all = Arrays.copyOf(new String[] {"move", "--level=easy"}, 2 + arguments.length);
        System.arraycopy(arguments, 0, all, 2, arguments.length);
        return Run.of(all);
    }

    private String file(String text, Charset encoding) throws IOException {
        return Files.writeString(folder.resolve("games.txt"), text, encoding).toString();
    }

    @Test
    void anAssumptionIsSaidOnceWithTheOptionThatChangesIt() throws IOException {
        String boards = file((TOP + ".......\nX..O...\n\n").repeat(3), UTF_8);
        assertThat(move("--file", boards).err()).singleElement().asString().contains("--first o");
        assertThat(move("--file", boards, "--first", "o").out()).hasSize(3).allMatch(line -> line.startsWith("41 "));
        assertThat(move("--count-from", "0", "3343").out().get(0)).startsWith("4454 ");
    }

    @Test
    void aNoteComesBeforeTheAnswers() throws IOException {
        StringWriter both = new StringWriter();
        PrintWriter screen = new PrintWriter(both, true);
        Four.commandLine().setOut(screen).setErr(screen).execute("solve", "--file", file("4455\n", UTF_8));
        assertThat(both.toString())
                .startsWith("Note: Columns were counted from 1.")
                .endsWith("4455 18" + System.lineSeparator());
    }

    @Test
    void csvKeepsEveryRowAndItsColumnsAndNoTextRunsAsAFormula() {
        Run run = Run.reading("name,moves\n=cmd(),4455\nZoë,448\n-3,\n", "solve", "--csv", "--file", "-");
        assertThat(run.out())
                .hasSize(4)
                .startsWith(
                        "name,moves,score,error",
                        "'=cmd(),4455,18,",
                        "Zoë,448,,\"Move 3 is \"\"8\"\", which is not a column.\"");
        assertThat(run.out().get(3)).startsWith("-3,,,");
        assertThat(run.status()).isOne();
    }

    @Test
    void aWindowsFileGivesItsAnswers() throws IOException {
        assertThat(move("--file", file("name;moves\nZoë;1 1\u00a02 2 3 3\n", Charset.forName("windows-1252")))
                        .out())
                .containsExactly("112233 4");
    }

    @Test
    void withoutASeedEachLineHasFreshDice() {
        assertThat(Set.copyOf(
                        Run.reading("4\n".repeat(60), "move", "--level=easy").out()))
                .hasSizeGreaterThan(1);
    }

    @Test
    void anotherSolversBookIsPassedOverWithANote() {
        Run run = Run.of("solve", "-b", "7x6.book", "4455");
        assertThat(run.out()).containsExactly("4455 18");
        assertThat(run.err()).singleElement().asString().contains("its own book");
    }
}
