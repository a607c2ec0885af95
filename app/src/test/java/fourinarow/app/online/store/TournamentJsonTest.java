package fourinarow.app.online.store;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Entrant;
import fourinarow.app.online.rules.Tournament;
import fourinarow.engine.rules.Rules;
import fourinarow.play.Fields;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentJsonTest {
    /** The text and its words are promised for good. */
    @ParameterizedTest
    @CsvSource({
        "ONE_MINUTE,WAITING,IN",
        "THREE_MINUTES,RUNNING,OUT",
        "TEN_MINUTES,FINISHING,REMOVED",
        "ONE_MINUTE,OVER,IN"
    })
    void aReleasedTournamentIsReadAndWrittenAsItWas(Pace pace, Stage stage, Entrant.Status status) {
        String text = """
                {"minutes":20,"pace":"%s","stage":"%s","ends":1798590144632,"open":true,"games":6,"entrants":[\
                {"number":1,"key":"k","name":"Zoë","status":"%s",\
                "form":{"wins":3,"draws":2,"losses":1,"redLead":-1,"lastOpponent":4},"room":"r","freeSince":5}]}\
                """.formatted(pace, stage, status);
        Entrant zoe = new Entrant(1, "k", "Zoë", status, new Entrant.Form(3, 2, 1, -1, 4), "r", 5);
        Tournament tournament =
                new Tournament(new TournamentTerms(20, pace), stage, 1798590144632L, true, 6, List.of(zoe));

        assertThat(Fields.read(text, TournamentJson::read)).contains(tournament);
        assertThat(TournamentJson.write(tournament)).hasToString(text);
    }

    @Test
    void aTitleFairStartsAndAnIncrementAreKept() {
        TournamentTerms terms = new TournamentTerms("Year 8", 20, Pace.THREE_PLUS_TWO, true, Rules.CLASSIC);
        Tournament tournament = new Tournament(terms, Stage.WAITING, 0, true, 0, List.of());

        assertThat(Fields.read(TournamentJson.write(tournament).toString(), TournamentJson::read))
                .contains(tournament);
    }
}
