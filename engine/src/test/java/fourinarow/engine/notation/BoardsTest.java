package fourinarow.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.RandomGames;
import fourinarow.engine.notation.Refusal.Cause;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BoardsTest {
    private static final String KAGGLE = "0,".repeat(31) + "2,0,0,0,0,0,2,1,1,0,0";
    private static final String TOP = ".......\n".repeat(4);

    static List<String> boards() {
        return List.of(
                "b,b,b,b,b,b,b,b,b,b,b,b,o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,loss",
                KAGGLE,
                "{\"step\": 4, \"board\": [" + KAGGLE + "], \"mark\": 1}",
                "{\n\"board\": [\n" + KAGGLE.replace(",", ",\n") + "\n]\n}",
                TOP + "...O...\n..OXX..",
                (TOP + "...O...\n..OXX..").replace("\n", "\n\n"),
                (TOP + "...O...\n..OXX..").replace("\n", " "),
                (TOP + "...O...\n..OXX..").replace("\n", ""),
                "[12:01] Ann: " + TOP + "...O...\n..OXX..",
                "-------\n" + TOP + "...O...\n..OXX..\n-------\n1234567",
                "+1234567+\n" + "|       |\n".repeat(4) + "|   O   |\n|  OXX  |\n+1234567+",
                "// saved by a notebook\n[" + KAGGLE.replace(",", ".0, ") + ".0]",
                "[" + "[ 0.  0.  0.  0.  0.  0.  0.]\n".repeat(4)
                        + "[ 0.  0.  0. -1.  0.  0.  0.]\n[ 0.  0. -1.  1.  1.  0.  0.]]",
                "1 2 3 4 5 6 7\n" + "| | | | | | | |\n".repeat(4) + "| | | |Y| | | |\n| | |Y|R|R| | |\n+-------------+",
                "[" + "[ 0  0  0  0  0  0  0]\n".repeat(4) + "[ 0  0  0 -1  0  0  0]\n[ 0  0 -1  1  1  0  0]]",
                "⚫️⚫⚫⚫⚫⚫⚫\n".repeat(4) + "⚫⚫⚫🟡⚫⚫⚫\n⚫⚫🟡🔴🔴⚫⚫\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
                """
                  ┌───────────────┐
                6 │ 0 0 0 0 0 0 0 │
                5 │ 0 0 0 0 0 0 0 │
                4 │ 0 0 0 0 0 0 0 │
                3 │ 0 0 0 0 0 0 0 │
                2 │ 0 0 0 2 0 0 0 │
                1 │ 0 0 2 1 1 0 0 │
                  └───────────────┘
                    a b c d e f g
                """);
    }

    @ParameterizedTest
    @MethodSource("boards")
    void boardsAreReadInEveryForm(String text) {
        assertThat(board(Notation.read(text))).isEqualTo(Game.of("4453").position());
    }

    @Test
    void aFileMayHoldBoardsOfEveryForm() {
        assertThat(Notation.readAll(String.join("\n\n", boards())))
                .hasSameSizeAs(boards())
                .allSatisfy(entry -> assertThat(board(entry.reading()))
                        .isEqualTo(Game.of("4453").position()));
    }

    @Test
    void theSideWithMoreDiscsMovedFirst() {
        assertThat(board(Notation.read(TOP + "...X...\n...OO..")))
                .isEqualTo(Game.of("445").position());
        assertThat(Notation.swapsColours(TOP + "...X...\n...OO..")).isTrue();
        assertThat(Notation.swapsColours(TOP + "...O...\n...XX..")).isFalse();
        assertThat(Notation.swapsColours("445")).isFalse();
    }

    @Test
    void aBoardThatCannotAriseIsRefusedWithTheCause() {
        assertThat(Notation.read(TOP + "..O....\n...X...")).isEqualTo(new Refusal(Cause.FLOATING_DISC, 0, "c2"));
        assertThat(Notation.read(TOP + ".......\n..XX...")).isEqualTo(Refusal.of(Cause.DISC_COUNTS));
        assertThat(Notation.read(".......\n".repeat(2) + "...X...\n...X...\n...O...\n...O..."))
                .isEqualTo(Refusal.of(Cause.UNREACHABLE));
        assertThat(Notation.read(TOP + "OOOO...\nXXXX...")).isEqualTo(Refusal.of(Cause.UNREACHABLE));
    }

    @Test
    void aBoardOfTheWrongShapeIsRefused() {
        for (String text : List.of(
                TOP + "...X...",
                TOP + "......\n...X....",
                TOP + ".......\n.......\n...X...",
                "0000000\n".repeat(4) + "0001000\n1234567",
                "........\n".repeat(5) + "...X....\n12345678",
                "<ann> ⚪⚪⚪⚪⚪⚪⚪\n".repeat(6),
                "# # # # # # #\n".repeat(5) + "# # # X # # #\n1 2 3 4 5 6 7",
                "Ann " + TOP + ".......\n...X...",
                "None None None X None None None\n1 2 3 4 5 6 7",
                "|     X O     |\n1 2 3 4 5 6 7",
                KAGGLE.substring(2),
                "b,".repeat(41) + "win")) {
            assertThat(Notation.read(text)).as(text).isEqualTo(Refusal.of(Cause.BOARD_SHAPE));
            assertThat(Notation.readAll(text)).as(text).allMatch(entry -> entry.reading() instanceof Refusal);
        }
    }

    @Test
    void aSignTooManyIsNamedByItsCell() {
        assertThat(List.of(
                        TOP + ".......\nXXOR...",
                        TOP + ".......\n..X0...",
                        "0 0 0 0 0 0 0\n".repeat(5) + "0 0 1 3 0 0 0",
                        "⚪⚪⚪⚪⚪⚪⚪\n".repeat(5) + "⚪⚪🔴🟢⚪⚪⚪"))
                .map(Notation::read)
                .containsOnly(new Refusal(Cause.ODD_CELL, 0, "d1"));
    }

    @Test
    void aBoardWithALineOfTextBelowIsRefusedAsABoard() {
        assertThat(Notation.read(TOP + "...O...\n..OXX..\nO to move")).isEqualTo(Refusal.of(Cause.BOARD_AMONG_TEXT));
    }

    @Test
    void cellsThatAreLegalByRowsAndByColumnsAreRefused() {
        assertThat(Notation.read(".".repeat(36) + "x.....")).isEqualTo(Refusal.of(Cause.CELL_ORDER));
    }

    @Test
    void aBoardThatSaysWhoIsToMoveIsBelieved() {
        assertThat(board(Notation.read("7/7/7/7/7/r2y3 y")))
                .isEqualTo(Game.of("41").position());
    }

    @Test
    void boardsAndGamesNeedNothingBetweenThem() {
        String board = TOP + "...O...\n..OXX..\n";
        assertThat(Notation.readAll("1122112\n" + board + board + "1212\n-------\n4453221"))
                .map(entry -> ((Reading.Found) entry.reading()).game().toString())
                .containsExactly("1122112", "4453", "4453", "1212", "4453221");
    }

    @Test
    void whatIsPrintedIsReadBack() {
        for (Game game : RandomGames.finished(300)) {
            for (Game part : List.of(game, game.first(game.length() / 2))) {
                assertThat(((Reading.Moves) Notation.read(part.toString())).game())
                        .isEqualTo(part);
                assertThat(board(Notation.read(Notation.emoji(part.position()))))
                        .isEqualTo(part.position());
                assertThat(board(Notation.read(part.position().toString()))).isEqualTo(part.position());
            }
        }
    }

    private static Position board(Reading reading) {
        assertThat(reading).isInstanceOf(Reading.Board.class);
        return ((Reading.Board) reading).game().position();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[ ]|[R]|[Y]",
                "⬜|🔴|🔵",
                ":white_circle:|:red_circle:|:yellow_circle:",
                "'_ '|'X '|'O '",
                "e|R|Y",
                "-|X|O",
                "( )|(X)|(O)",
                "🟦|🔴|🟡",
                "⚪|🔴|⚫"
            })
    void aBoardMayBeDrawnInOtherSigns(String empty, String red, String yellow) {
        String board = (empty.repeat(7) + "\n").repeat(4) + yellow + empty.repeat(6) + "\n" + red + empty.repeat(6);
        assertThat(Notation.read(board)).isEqualTo(new Reading.Board(Game.of("11")));
    }
}
