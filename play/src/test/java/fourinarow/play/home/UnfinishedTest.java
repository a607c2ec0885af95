package fourinarow.play.home;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.backup.Backup;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Start;
import fourinarow.play.history.Results;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchSession;
import fourinarow.play.match.MatchState;
import fourinarow.play.match.Matches;
import fourinarow.play.messages.English;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What Continue opens, what is listed beside it, and what Play gives up. */
class UnfinishedTest {
    private final Store store = new MemoryStorage().store();
    private long clock;
    private final Matches matches = new Matches(store, new Results(store), () -> ++clock);
    private final SavedSeats seats = new SavedSeats(store, () -> ++clock, new Random(1)::nextInt);

    @Test
    void continueIsTheGameLastPlayedAndEveryOtherIsListed() {
        matches.begin(played(Match.against(Rung.BEAR, Side.RED, "real", 1), "44"));
        matches.begin(
                played(Match.practice(Rung.BEAR, Side.RED, new Start(Replay.of("4455")), "practice", 1), "445533"));
        seats.host(Side.RED, Terms.PLAIN);
        matches.begin(
                Match.between(Pair.NOBODY, Rules.CLASSIC, true, "first", 1).again("return", 1));

        assertThat(unfinished().latest()).map(UnfinishedTest::summary).contains("2 Players · 2 moves");
        assertThat(unfinished().listed())
                .map(UnfinishedTest::summary)
                .containsExactly("Online · invitation", "Practice · Bear (Hard) · 6 moves", "Bear (Hard) · 2 moves");
    }

    @Test
    void aRestoreThatBringsALaterGameHidesNone() {
        matches.begin(played(Match.against(Rung.BEAR, Side.RED, "here", 1), "44"));
        restoreFromAnotherDevice(played(Match.against(Rung.BEAR, Side.RED, "there", 1), "1234"));

        assertThat(unfinished().games()).map(game -> game.game().toString()).containsExactly("1234", "44");
    }

    @Test
    void aGameThatWasFinishedOnAnotherDeviceIsFinishedHereEvenIfItWasPlayedOnSince() {
        Match match = Match.against(Rung.BEAR, Side.RED, "game", 1);
        matches.begin(played(match, "44"));
        MatchSession open = new MatchSession(matches, played(match, "44"));
        String earlier = backupOf(played(match, "4455667"));
        open.apply(state -> state.drop(Move.drop(0)));

        Backup.restore(earlier, store);
        open.refresh(false);

        assertThat(unfinished().games()).isEmpty();
        assertThat(open.state().match().game()).hasToString("4455667");
    }

    @Test
    void aGameThatUndoHasTakenUpAgainIsUnfinished() {
        Match won = played(Match.against(Rung.BEAR, Side.RED, "game", 1), "4455667");
        matches.begin(won);
        new MatchSession(matches, won).apply(MatchState::undo);

        assertThat(unfinished().games()).map(game -> game.game().toString()).containsExactly("445566");
    }

    @Test
    void aNewGameTakesThePlaceOfOneOfItsOwnKindAndAReturnGameIsWorthAsking() {
        List<Match> saved = List.of(
                Match.against(Rung.BEAR, Side.RED, "real", 1),
                Match.practice(Rung.BEAR, Side.RED, new Start(Replay.of("44")), "practice", 1),
                Match.between(Pair.NOBODY, Rules.CLASSIC, true, "first", 1).again("return", 1));
        saved.forEach(matches::begin);

        assertThat(saved)
                .allSatisfy(old ->
                        assertThat(matches.givenUpFor(old.again("next", 2))).contains(old));
        assertThat(saved).map(Match::isBegun).containsExactly(false, false, true);
    }

    private Unfinished unfinished() {
        return Unfinished.of(matches, seats.held());
    }

    private void restoreFromAnotherDevice(Match match) {
        Backup.restore(backupOf(match), store);
    }

    private String backupOf(Match match) {
        Store other = new MemoryStorage().store();
        new Matches(other, new Results(other), () -> ++clock).save(match);
        return Backup.of(other, clock);
    }

    private static Match played(Match match, String moves) {
        return new Match(
                match.id(), match.players(), match.kind(), match.start(), match.seed(), Replay.of(moves), false);
    }

    private static String summary(Unfinished.Item game) {
        return English.of(game.summary());
    }
}
