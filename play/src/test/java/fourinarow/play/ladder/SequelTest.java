package fourinarow.play.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.Look;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.save.MemoryStorage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SequelTest {
    private static final String QUICK = "4455667";
    private static final String LONG = "444444555555666666";

    private final Results results = new Results(new MemoryStorage().store());
    private final Career career = new Career(results);
    private int games;

    @Test
    void aWinLeadsToTheClimbAndNothingElseDoes() {
        assertThat(win(Rung.FOX, LONG).next()).contains(Rung.BEAR);
        assertThat(win(Rung.CHICK, LONG).next()).contains(Rung.BEAR);
        assertThat(lose(Rung.ROBOT).next()).isEmpty();
        assertThat(win(Rung.ROBOT, LONG).next()).isEmpty();
    }

    @Test
    void aQuickWinOrAThirdInARowOffersAJump() {
        assertThat(win(Rung.BUNNY, QUICK).jump()).contains(Rung.CAT);
        assertThat(win(Rung.FROG, LONG).jump()).isEmpty();
        assertThat(win(Rung.PIG, LONG).jump()).contains(Rung.FOX);
    }

    @Test
    void thereIsNoJumpWithHelpFromBelowTheClimbOrPastTheTop() {
        assertThat(play(Rung.FOX, QUICK, Outcome.RED_WINS, true).jump()).isEmpty();
        assertThat(win(Rung.CHICK, QUICK).jump()).isEmpty();
        assertThat(win(Rung.TIGER, QUICK).jump()).contains(Rung.ROBOT);
        assertThat(win(Rung.OWL, QUICK).jump()).isEmpty();
    }

    @Test
    void lossesInARowToOneOpponentLeadToALessonAndThenToTheRungBelow() {
        lose(Rung.CAT);
        assertThat(lose(Rung.FOX).isStuck()).isFalse();
        Sequel second = lose(Rung.FOX);
        assertThat(second.lossesToLearnFrom()).extracting(Result::id).containsExactly("game3", "game2");
        Sequel third = lose(Rung.FOX);
        assertThat(third.isStuck()).isTrue();
        assertThat(third.lossesToLearnFrom()).isEmpty();
        assertThat(third.below()).contains(Rung.PANDA);
        assertThat(win(Rung.FOX, LONG).isStuck()).isFalse();
        assertThat(lose(Rung.CHICK).below()).isEmpty();
    }

    @Test
    void everyLookIsAnnouncedOnceOnTheWayToAllStars() {
        List<Look> announced = new ArrayList<>();
        for (Rung rung : Rung.values()) {
            for (int win = 0; win < 4; win++) {
                win(rung, LONG).earned().ifPresent(announced::add);
            }
        }
        assertThat(announced).containsExactly(Look.MEADOW, Look.WALNUT, Look.SUNSET, Look.STARRY);
    }

    @Test
    void onlyANewStarBringsALookNearer() {
        assertThat(win(Rung.BUNNY, LONG).neared()).contains(Look.MEADOW);
        assertThat(win(Rung.BUNNY, LONG).neared()).isEmpty();
    }

    @Test
    void anEarlierGameHasNone() {
        Result first = win(Rung.BUNNY, LONG).game();
        lose(Rung.FROG);
        assertThat(Sequel.of(career, Optional.of(first))).isEmpty();
    }

    private Sequel win(Rung rung, String moves) {
        return play(rung, moves, Outcome.RED_WINS, false);
    }

    private Sequel lose(Rung rung) {
        return play(rung, LONG, Outcome.YELLOW_WINS, false);
    }

    private Sequel play(Rung rung, String moves, Outcome outcome, boolean helped) {
        Result result = new Result(
                "game" + ++games,
                games,
                new Players.Computer(rung, Side.RED),
                Start.EMPTY,
                moves,
                new Result.Finish(outcome, Optional.empty(), helped),
                false);
        results.record(result);
        return Sequel.of(career, Optional.of(result)).orElseThrow();
    }
}
