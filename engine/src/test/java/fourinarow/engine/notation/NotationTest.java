package fourinarow.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Refusal.Cause;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "4453",
                "4, 4, 5, 3",
                "[4,4,5,3]",
                "(4, 4, 5, 3)",
                "4-4; 5–3",
                "[4][4][5][3]",
                "1. 4 4\n2. 5 3",
                "[12:01] Ann: 4453",
                "[\n 4,\n 4,\n 5,\n 3\n]",
                "1. 4 4 2. 5 3",
                "4453 2",
                "4453\t-2",
                "4453,0",
                "4453 -2 0 1 -1000 3 0 -1",
                "ddec",
                "D D E C",
                "1) D1 d2 2) E1 c1?",
                "1.d1 d2!\n2.e1 c1??",
                "d1d2e1c1",
                "https://example.org/en/?pos=4453",
                "https://example.org/?pos=44&then=53",
                "https://example.org/?pos=&then=4453&main=4455&why&threats",
                "https://example.org/?from=chat&pos=4453",
                "https://example.org/?review=4453&as=red&move=2",
                "https://example.org/?from=4453",
                "https://example.org/?puzzles=win-in-2&id=4453",
                "Look: https://example.org/?pos=4453.",
                "example.org/#a=7&moves=4%2C4%2C5%2C3&b=0",
                "\uFEFF\"４\u00A0４ ５ ３\" # a comment\r\n",
            })
    void movesAreReadInEveryForm(String text) {
        assertThat(moves(Notation.read(text))).isEqualTo("4453");
    }

    @Test
    void digitsCountFromZeroIfThereIsAZeroOrOnRequest() {
        assertThat(Notation.read("3340")).isEqualTo(new Reading.Moves(Game.of("4451"), false));
        assertThat(Notation.read("3342")).isEqualTo(new Reading.Moves(Game.of("3342"), true));
        assertThat(Notation.read("3347")).isEqualTo(new Reading.Moves(Game.of("3347"), false));
        assertThat(Notation.readFromZero("3342")).isEqualTo(new Reading.Moves(Game.of("4453"), false));
    }

    @Test
    void aBlankTextIsTheEmptyBoard() {
        assertThat(moves(Notation.read(" \n"))).isEmpty();
        assertThat(moves(Notation.read("https://example.org/?pos="))).isEmpty();
        assertThat(moves(Notation.read("https://example.org/?puzzles=mistakes&id=start")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "4483, NOT_A_COLUMN, 3, 8",
        "44<b>, NOT_A_COLUMN, 3, <",
        "44😀, NOT_A_COLUMN, 3, 😀",
        "44d3, NOT_A_COLUMN, 3, d",
        "4453.5, SEVERAL_NUMBERS, 0, ''",
        "ddh, NOT_A_COLUMN, 3, h",
        "hello, NO_GAME, 0, ''",
        "@data, NO_GAME, 0, ''",
        "Turn: 2, NO_GAME, 0, ''",
        "Rating: 1234, SEVERAL_NUMBERS, 0, ''",
        "-2, NO_GAME, 0, ''",
        "445362233117445000, ROUNDED, 0, ''",
        "4.45362E+17, ROUNDED, 0, ''",
        "?pos=44 ?pos=53, SEVERAL_GAMES, 0, ''",
        "4444444, COLUMN_FULL, 7, 4",
        "12121212, GAME_OVER, 8, ''",
        "4707, ZERO_AND_SEVEN, 3, 0",
        "d1 d3, WRONG_ROW, 2, d3",
        "https://example.org/, NO_GAME, 0, ''",
        "https://example.org/?review=k3x9a, NO_GAME, 0, ''",
        "https://example.org/?id=4453, NO_GAME, 0, ''",
        "?room=abcdefgabcde, NO_GAME, 0, ''",
        "https://example.org/?pos=48, NOT_A_COLUMN, 2, 8",
        "'4453\n4454', SEVERAL_GAMES, 0, ''",
    })
    void aRefusalNamesTheMoveAndTheCause(String text, Cause cause, int move, String culprit) {
        assertThat(Notation.read(text)).isEqualTo(new Refusal(cause, move, culprit));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1\t4455",
                "2615 4 2",
                "2024-06-12",
                "44 53",
                "Abe ddec",
                "1,4 4 5 3",
                "1,\"4,4,5,3\"",
                "1,[4,4,5,3]",
                "4 4 5 3\t2",
                "[[4,4],[5,3]]",
                "[3,3,-1,-1]",
                "[\"4453\", \"2266\"]",
            })
    void separateNumbersAreNeverJoined(String text) {
        assertThat(Notation.read(text)).isEqualTo(Refusal.of(Cause.SEVERAL_NUMBERS));
    }

    @Test
    void aRoundedNumberSaysNothingOfHowAFileCounts() {
        assertThat(file("4453\n445362233116445000")).containsExactly("1: 4453", "2: ROUNDED");
        assertThat(file("33425112200533411\n33425112266533400"))
                .containsExactly("1: 44536223311644522", "2: 44536223377644511");
    }

    @Test
    void numberedGamesAreNotTurnsOfOneGame() {
        assertThat(file("1. d d e c\n2. d d e e")).containsExactly("1: 4453", "2: 4455");
        assertThat(file("1. 4453\n2. 44")).containsExactly("1: 4453", "2: 44");
    }

    @Test
    void aPastedTableFollowsTheRuleForColumns() {
        assertThat(file("id,moves,sequence\n1,4,4455")).containsExactly("2: 4455");
        assertThat(file("name,moves\n# 1 seed,4455\n# a note\nAnn,44")).containsExactly("2: 4455", "4: 44");
        assertThat(file("moves,position\n4455,2266")).containsExactly("2: TABLE_ROW");
        assertThat(file("player,moves\nAnn,23")).containsExactly("2: TABLE_ROW");
        assertThat(file("moves,strength\n23,1234")).containsExactly("2: TABLE_ROW");
    }

    @Test
    void aTextPastTheLimitIsRefusedUnread() {
        String padded = "4453" + " ".repeat(Notation.MAX_LENGTH);
        assertThat(Notation.read(padded)).isEqualTo(Refusal.of(Cause.TOO_LONG));
        assertThat(Notation.readLine(padded)).isEqualTo(Refusal.of(Cause.TOO_LONG));
        assertThat(file(padded + "\n44")).containsExactly("1: TOO_LONG", "2: 44");
    }

    @Test
    void theLineProtocolTakesOnlyTheDigitsOneToSevenAndAScore() {
        assertThat(moves(Notation.readLine("7 2\r"))).isEqualTo("7");
        assertThat(Notation.readLine("3340")).isEqualTo(new Refusal(Cause.NOT_A_COLUMN, 4, "0"));
        assertThat(Notation.readLine("# a comment")).isEqualTo(Refusal.of(Cause.NO_GAME));
        assertThat(Notation.readLine("abc")).isEqualTo(new Refusal(Cause.NOT_A_COLUMN, 1, "a"));
    }

    @Test
    void aFileMayHaveHeadingsCommentsAndBlankLines() {
        assertThat(file("My games\r\nmoves;score\r\n\r\n# best first\r\n4453;2\r\n;\r\nddz\r\n1212;0"))
                .containsExactly("5: 4453", "7: NOT_A_COLUMN", "8: 1212");
    }

    @Test
    void onlyOneColumnOfATableHoldsTheGames() {
        assertThat(file("Club night\ngame,score,Moves,note\n1,(2),4453,\"good, 7\"\n2,0,\"4, 4, 5\"\n3,1-,ddec,,"))
                .containsExactly("3: 4453", "4: 445", "5: 4453");
        assertThat(file("id\tposition\n7\t1212")).containsExactly("2: 1212");
    }

    @Test
    void aBadRowOfATableIsRefusedAndNeverGuessedAt() {
        assertThat(file("moves,score\nNaN,2\n,2\n4,4,5,0\n44,0"))
                .containsExactly("2: NO_GAME", "3: TABLE_ROW", "4: TABLE_ROW", "5: 44");
    }

    @Test
    void aSlipInTheFirstLineIsNoHeading() {
        assertThat(file("44x3\n44")).containsExactly("1: NOT_A_COLUMN", "2: 44");
        assertThat(file("Ann 4453\n44")).containsExactly("1: SEVERAL_NUMBERS", "2: 44");
        assertThat(file("ddez\ndd")).containsExactly("1: NOT_A_COLUMN", "2: 44");
    }

    @Test
    void aFileCountsFromZeroOrFromOneThroughout() {
        assertThat(file("33\n3340\ndd")).containsExactly("1: 44", "2: 4451", "3: 44");
        assertThat(file("33 0\n334 0")).containsExactly("1: 33", "2: 334");
        assertThat(file("37\n30\n77\n33")).containsExactly("1: 37", "2: ZERO_AND_SEVEN", "3: 77", "4: 33");
    }

    @Test
    void oneMoveAndAScoreAreTwoMovesExceptInATestSet() {
        assertThat(file("7 2")).containsExactly("1: 72");
        assertThat(file("64 0\n7 2\n14 -2")).containsExactly("1: 64", "2: 7", "3: 14");
    }

    @Test
    void aBracketThatIsNeverClosedSwallowsNoOtherLine() {
        assertThat(file("[4,4\n[5,3]")).containsExactly("1: 44", "2: 53");
    }

    private static List<String> file(String text) {
        return Notation.readAll(text).stream()
                .map(entry -> entry.line() + ": "
                        + (entry.reading() instanceof Refusal refusal ? refusal.cause() : moves(entry.reading())))
                .toList();
    }

    private static String moves(Reading reading) {
        assertThat(reading).isInstanceOf(Reading.Moves.class);
        return ((Reading.Moves) reading).game().toString();
    }
}
