package fourinarow.app.input;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables and JSON. A {@code ~} is a line break, and a {@code →} a tab. */
class FileShapesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `#,moves~1,4453~2,2266` | 4453 2266
            ,moves~0,4453.0~1,2266.0 | 4453 2266
            id;note;Moves~1;"a~b";4453~2;;2266 | 4453 2266
            "first~name",moves~Ann,4453~Bob,2266 | 4453 2266
            1,4453~2,2266 | 4453 2266
            Games of 2026,~Club,Details~id,moves~1,4453~2,2266 | 4453 2266
            game,list~1,4453~2,2266 | 4453 2266
            ["4453", "2266"] | 4453 2266
            [4453, 2266] | 4453 2266
            [[4,4,5,3],[2,2,6,6]] | 4453 2266
            {"games": [{"moves": "4453"}, {"moves": [2,2,6,6]}]} | 4453 2266
            {"moves":"4453"}~{"moves":"2266"} | 4453 2266
            Game 1: 4453~Game 2: 2266 | 4453 2266
            1. ddec~2. bbff | 4453 2266
            x3, o3, x4, o2~History() = [1, 1, 5, 5] | 4453 2266
            {"info": {"actionHistory": ["3", "3", "4", "2"]}} | 4453
            {"steps": [[{"status":"ACTIVE"},{}], [{"action":3},{"action":0}], [{"action":0},{"action":2}]]} | 43
            7/7/7/7/3y3/3r3 r 1 | 44
            ...x...~...o...~.......~.......~.......~....... | 44
            .......~.......~.......~.......~...x...~...o... | 44
            {"mark": 2, "board": [[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[1,0,0,2,0,0,0]]} | 41
            1→4455~2→14 | 4455 14
            1 44~2 14~3 4455 | 44 14 4455
            `# line, reply, value~2615 4 2~7343 3 2` | 2615 7343
            moves,score~1,-2~2,-1~7,-2 | 1 2 7
            player,moves~Ann,23~Bob,4453 | 23 4453
            moves,score~4451,0~4452,1 | 4451 4452
            1 -2~2 -1~3 0 | 1 2 3
            ,0~0,4453~1,2266 | 4453 2266
            a,b~Ann,4453~Bob,2266 | 4453 2266
            Ann,ddec~Bob,bbff | 4453 2266
            day,line~20240612,4453~20240613,2266 | 4453 2266
            position,line~1,4453~2,2266 | 4453 2266
            elo,line~1234,4453~1456,2266 | 4453 2266
            moves,line~4,4453~3,226 | 4453 226
            moves,line~4455,4453~4,2266 | 4455 4
            name,moves~# 1 seed,4453~# a note, in passing~Ann,2266 | 4453 2266
            `#N/A→4453~2→2266` | 4453 2266
            1,"4,4,5,3"~2,"2,2,6,6" | 4453 2266
            `| id | moves |~|---|---|~| 1 | 4453 |` | 4453
            `   id  moves~0   7   4453~1   9   2266` | 4453 2266
            [0,0,0,0,0,0,0]~[0,0,0,0,0,0,0]~[0,0,0,0,0,0,0]~[0,0,0,0,0,0,0]~[0,0,0,2,0,0,0]~[0,0,2,1,1,0,0] | 4453
            {"moves": 4, "sequence": "4453"} | 4453
            [[1,1,2,2,3,3],[1,1,2,2,3,1],[1,1,2,2,3,2],[1,2,1,2,1,3]] | 112233 112231 112232 121213
            """)
    void noRowOrValueIsJoinedToAnotherOrDropped(String text, String games) {
        Run run = move(text);
        assertThat(run.out()).map(line -> line.substring(0, line.length() - 2)).containsExactly(games.split(" ", -1));
        assertThat(run.status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            left,right~4453,2266 | several columns could be the games. Name one with --column: left (4453), right (2266).
            moves,position~4453,2266 | several columns could be the games
            moves,line~1,4453~2,2266 | no column is clearly the games
            id,moves,winner~1,12,red~2,23,red | no column is clearly the games
            player,moves~Ann,4~Bob,23~Cy,17 | no column is clearly the games
            player,moves~Ann,23 | name it with --column: player (Ann), moves (23).
            player,moves~Ann,23~Bob,~Cy,n/a | no column is clearly the games
            pos,name~1,Ann | no column is clearly the games
            pos,name~1,Ann~2,Bob~2,Cy | no column is clearly the games
            player,points~Ann,1234~Bob,1456 | no column is clearly the games
            1231,red~1232,yellow | no column is clearly the games
            12.6.2024~13/6/24~12:35 | a date
            day,ply,column~2025-03-14,1,4~2025-03-14,2,3 | no column is clearly the games
            1,4,4,5,3~2,4,4,5 | may be their numbers or their first moves
            5 1 4,4,5 | not clear what parts its cells
            name,moves~Total,53444 | row of totals
            id,name,moves,score~1,Ann,2 | no moves under their heading
            name,moves~Ann,44~"Bob,45~Cy,46 | Line 3 has a quote
            name,moves~"Ann,44~Bob,45~"Cy,46 | Line 2 has a quote
            1→~2→~3→ | may be their numbers or their first moves
            // saved~{"moves": "44"} | JSON under a comment
            ["44", "45 | Its JSON is broken at line 1.
            [1, "4455"]~[2, "44536"] | a row of a table
            [[1, 4455], [2, 44536]] | a row of a table
            {"moves": 12, "line": "445362233117"} | Name it with --column: moves, line.
            {"round": [{"moves": "4455"}]} | Name it with --column: round.
            {"moves": {"0": "4455"}} | Write each as {"moves": "4453"}.
            {"configuration": {"columns": 8}, "steps": []} | another game
            [[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,0,0,0,0,0,0],[0,2,0,0,0,0,0],[0,0,1,0,0,0,0]] | The disc at b2
            """)
    void whatIsUnclearIsRefusedOnceWithItsCause(String text, String cause) {
        Run run = move(text);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).singleElement().asString().contains(cause);
        assertThat(run.status()).isOne();
    }

    @Test
    void jsonThatIsTooDeepIsRefusedWithItsLine() {
        assertThat(move("~" + "[".repeat(1001) + "]".repeat(1001)).err())
                .singleElement()
                .asString()
                .contains("nested too deep", "line 2");
    }

    private static Run move(String text) {
        return Run.reading(text.replace('~', '\n').replace('→', '\t'), "move", "--level=easy", "--file=-");
    }
}
