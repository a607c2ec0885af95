package fourinarow.play.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.game.Start;
import fourinarow.play.messages.English;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StudyTextTest {
    private static final List<String> NOTES = List.of(
            "", "", "Plain.", "a } b { c", "\\", "[%csl Gd1]", "two\n\nlines", "<b>\"é\"</b> 四 🔴", "(1. d1) $1 1-0");

    private static Study random(Start start, int moves, Random random) {
        Study study = Study.of(start.given(), start).named(NOTES.get(random.nextInt(NOTES.size())));
        List<Replay> games = new ArrayList<>(List.of(start.given()));
        while (games.size() <= moves) {
            Replay from = games.get(random.nextBoolean() ? games.size() - 1 : random.nextInt(games.size()));
            if (!from.isOver()) {
                List<Move> legal = from.board().legalMoves();
                List<Hole> holes = start.rules().holes();
                Collections.shuffle(holes, random);
                Remark remark = new Remark(
                        Sign.values()[random.nextInt(Sign.values().length)],
                        NOTES.get(random.nextInt(NOTES.size())),
                        holes.subList(0, random.nextInt(3)));
                games.add(from.play(legal.get(random.nextInt(legal.size()))));
                study = study.remarked(games.get(games.size() - 1), old -> remark);
            }
        }
        return study;
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "4453", "9x7.", "8x7.4455", "4x4-pop.", "7x6-pop.4455p4"})
    void whatIsPrintedIsReadBackWhole(String discs) throws Misreading {
        Start start = Placing.start(SetUp.of(Replay.of(discs).board())).orElseThrow();
        for (int seed = 0; seed < 40; seed++) {
            Study study = random(start, 1 + 2 * seed, new Random(seed));
            assertThat(StudyReader.read(StudyText.of(study))).isEqualTo(study);
        }
    }

    @Test
    void aLargeStudyIsWholeAndShowsOnlyTheLineInHandUnfolded() throws Misreading {
        Study study = random(Start.EMPTY, 2500, new Random(1));
        assertThat(study.root().size()).isGreaterThan(2000);
        assertThat(StudyReader.read(StudyText.of(study))).isEqualTo(study);
        List<Outline.Row> rows = Outline.of(study, study.root().end());
        int shown = rows.stream().mapToInt(row -> row.items().size()).sum();
        assertThat(shown).isLessThan(Outline.SHOWN_WHOLE);
        assertThat(shown + rows.stream().mapToInt(Outline.Row::folded).sum())
                .isEqualTo(study.root().size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. d1 d2 {a note} (1... c1 2. d2) 2. d3",
                "1.d1 d2{a note}(1…c1 2.d2)2.d3 *",
                "\uFEFF1. D1 D2 {a note}\r\n(1... C1 2. D2)\r\n2.\u00A0D3 1-0\r\n",
                "d1 d2 { a note } (c1 d2) d3"
            })
    void theWaysThatPeopleWriteOneStudyReadAlike(String text) throws Misreading {
        assertThat(StudyReader.isStudy(text)).isTrue();
        assertThat(StudyText.of(StudyReader.read(text))).isEqualTo("1. d1 d2 {a note} (1... c1 2. d2) 2. d3");
    }

    @Test
    void headingsThatMeanNothingHereAreCarriedAlong() throws Misreading {
        String text = "[Event \"Final\"]\n[Rules \"8x7\"]\n[Red \"Ann \\\"A\\\" Lee\"]\n\n1. h1!";
        assertThat(StudyText.of(StudyReader.read(text.replace("!", " $1")))).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4453",
                "d1 d2 e1",
                "1. d1 d2 2. e1",
                "[3, 3, 4, 2]",
                "{\"moves\": \"4453\"}",
                "(4, 4) (5, 3)",
                "[\"4453\"]"
            })
    void aPlainGameIsLeftToTheReaderOfGames(String text) {
        assertThat(StudyReader.isStudy(text)).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  1. d1 {open                   | A closing } is missing.
  1. d1 (1. c1 c2               | A closing ) is missing.
  1. d1 d2)                     | This ) is out of place.
  1. d1 d3                      | 1... d3 cannot be played there: that disc would land on d2.
  1. d1 h1                      | 1... h1 cannot be played there.
  1. d1 p4                      | 1... p4 cannot be played there.
  a1 b1 a2 b2 a3 b3 a4 b4       | 4... b4 comes after the end of the game.
  1. d1 d2 1... c1              | Move number 1 stands where 2 is due.
  1. d1 good d2                 | "good" is not a move.
  1. d1!!!                      | "d1!!!" is not a move.
  [Event Final] 1. d1           | A heading must be
  [Rules "chess"] 1. d1         | There is no game called "chess".
  [Board "R"]                   | must have 6 rows of 7 cells
  [Event "a"] d1 [Event "b"] d1 | That text holds 2 studies.
  """)
    void aFaultIsNamed(String text, String cause) {
        assertThat(refusal(text)).contains(cause);
    }

    @Test
    void aFaultsLineIsNamed() {
        assertThat(refusal("[Event \"a\"]\r\n\r\n1. d1 {one\ntwo} x")).startsWith("Line 4: ");
    }

    @Test
    void aTextPastALimitIsRefusedAndNeverOverflowsTheStack() {
        for (String text : List.of(
                "d1 {" + "x".repeat(Study.MOST_CHARACTERS) + "}",
                "d1" + " (d1".repeat(5000),
                "d1" + " (c1)".repeat(Study.MOST_MOVES))) {
            assertThat(refusal(text)).startsWith("A study can hold 10,000 moves");
        }
    }

    private static String refusal(String text) {
        return English.of(catchThrowableOfType(Misreading.class, () -> StudyReader.read(text))
                .words());
    }
}
