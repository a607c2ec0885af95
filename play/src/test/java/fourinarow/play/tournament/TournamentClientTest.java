package fourinarow.play.tournament;

import static fourinarow.play.tournament.Participant.ANN;
import static fourinarow.play.tournament.Participant.TOURNAMENT;
import static fourinarow.play.tournament.Participant.entries;
import static fourinarow.play.tournament.Participant.state;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Rules;
import fourinarow.play.messages.English;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Reply.Refused;
import fourinarow.play.protocol.Request.Join;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentRequest.Follow;
import fourinarow.play.protocol.TournamentRequest.Organise;
import fourinarow.play.protocol.TournamentRequest.SitOut;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import org.junit.jupiter.api.Test;

class TournamentClientTest {
    private static final String FIRST = "firstfirstaa";
    private static final String SECOND = "secondsecond";
    private static final TournamentState EMPTY = state(Stage.WAITING, false, null, null);
    private static final Standing RESTING = new Standing(1, 1, "Ann", 0, 0, 0, false, true);
    private static final TournamentState SAT_OUT = state(Stage.RUNNING, false, RESTING, null, RESTING);

    private final Store store = new MemoryStorage().store();

    @Test
    void aTournamentIsAskedForUntilTheServerHasMadeItEvenAfterAReload() {
        SavedEntry made = entries(store, 0).organise(new TournamentTerms(20, Pace.ONE_MINUTE));
        Participant reloaded = new Participant(store, entries(store, 0).in(made.tournament()));
        reloaded.reconnects().hears(state(Stage.WAITING, true, null, null)).reconnects();
        Organise organise =
                new Organise(made.tournament(), made.credentials().secret(), new TournamentTerms(20, Pace.ONE_MINUTE));
        assertThat(reloaded.sent)
                .containsExactly(
                        organise,
                        organise,
                        new Follow(made.tournament(), made.credentials().secret()));
    }

    @Test
    void aClassicTournamentThatComesBackForAnotherGameIsRefused() {
        SavedEntry made =
                entries(store, 0).organise(new TournamentTerms("", 20, Pace.ONE_MINUTE, false, Rules.of("8x7")));

        Participant founder = new Participant(store, made).hears(state(Stage.WAITING, true, null, null));

        assertThat(founder.state().feed().seen()).isEmpty();
        assertThat(founder.trouble()).isEqualTo("This server can host only the classic game.");
        assertThat(entries(store, 0).in(made.tournament())).isEqualTo(made);
    }

    @Test
    void aRequestIsRepeatedOnANewLineOnlyUntilItIsAnswered() {
        Participant ann = new Participant(store).hears(EMPTY);
        ann.client.join("Ann");
        ann.hears(EMPTY).reconnects().hears(EMPTY).isAnswered(state(Stage.WAITING, false, ANN, null, ANN));
        ann.reconnects().playsIn(null);
        assertThat(ann.sent).filteredOn(Join.class::isInstance).hasSize(2);
    }

    @Test
    void aTakenNameIsToldUntilTheNextTry() {
        Participant ann = new Participant(store).hears(EMPTY);
        ann.client.join("Bob");
        assertThat(ann.isAnswered(new Refused(Denial.TAKEN)).hears(EMPTY).trouble())
                .startsWith("Somebody has that name");
        ann.client.join("Ann");
        assertThat(ann.trouble()).isEmpty();
    }

    @Test
    void aGameStaysThroughAReloadUntilItsEndHasBeenSeen() {
        new Participant(store).playsIn(FIRST);
        Participant reloaded = new Participant(store).playsIn(SECOND);
        assertThat(reloaded.client.game()).contains(FIRST);
        reloaded.client.finish(FIRST);
        reloaded.client.finish(FIRST);
        assertThat(reloaded.client.game()).contains(SECOND);
    }

    @Test
    void aFinishedGameDoesNotComeBackWithALateState() {
        Participant ann = new Participant(store).playsIn(FIRST);
        ann.client.finish(FIRST);
        assertThat(ann.playsIn(FIRST).client.game()).isEmpty();
        assertThat(ann.playsIn(SECOND).client.game()).contains(SECOND);
    }

    @Test
    void aPlayerSitsOutWhileAtAnotherScreen() {
        Participant leaving = new Participant(store).playsIn(null);
        leaving.client.leave();
        assertThat(leaving.sent).endsWith(new SitOut(true));
        assertThat(new Participant(store).hears(SAT_OUT).sent).endsWith(new SitOut(false));
    }

    @Test
    void aPlayerWhoChoseToSitOutIsNotBroughtBack() {
        new Participant(store).hears(SAT_OUT).client.leave();
        assertThat(new Participant(store).hears(SAT_OUT).sent).noneMatch(SitOut.class::isInstance);
    }

    @Test
    void theCountdownRunsFromTheLatestStateAndStopsAtZero() {
        Participant ann = new Participant(store);
        ann.now = 5000;
        assertThat(ann.playsIn(null).state().secondsLeft(35_500)).isEqualTo(60);
        assertThat(ann.state().secondsLeft(200_000)).isZero();
    }

    @Test
    void aPlayerBelowTheLeadersStillSeesTheirRow() {
        Standing last = new Standing(7, 60, "Zoë", 0, 0, 3, false, false);
        assertThat(new Participant(store)
                        .hears(state(Stage.RUNNING, false, last, null, ANN))
                        .state()
                        .rows())
                .containsExactly(ANN, last);
    }

    @Test
    void equalPlayersShareAStepOfThePodiumAndItTakesAPoint() {
        Standing bob = new Standing(2, 1, "Bob", 1, 0, 0, false, false);
        Standing cy = new Standing(3, 1, "Cy", 1, 0, 0, false, false);
        Standing di = new Standing(4, 3, "Di", 0, 0, 2, false, false);
        FollowedTournament over = new Participant(store)
                .hears(state(Stage.OVER, false, null, null, bob, cy, di))
                .state();
        assertThat(English.of(TournamentWords.headline(over))).isEqualTo("2 players share first place");
        assertThat(over.placed(3)).isEmpty();
    }

    @Test
    void theWayBackIsOfferedForADayToThoseWhoJoinedUnlessItIsGone() {
        Participant ann = new Participant(store).hears(EMPTY);
        assertThat(entries(store, 0).latest()).isEmpty();
        ann.playsIn(null);
        assertThat(entries(store, 0).latest().map(SavedEntry::tournament)).contains(TOURNAMENT);
        assertThat(entries(store, SavedEntries.DAY_MILLIS).latest()).isEmpty();
        ann.hears(new Refused(Denial.NO_ROOM));
        assertThat(entries(store, 0).latest()).isEmpty();
        assertThat(entries(store, 0).own()).hasSize(1);
    }

    @Test
    void aRestoredPlayersEntryBeatsThatOfALaterVisit() {
        SavedEntry player = new Participant(new MemoryStorage().store())
                .playsIn(null)
                .client
                .saved();
        entries(store, 9).in(TOURNAMENT);
        store.keep(SavedEntry.FORMAT.name(player.credentials().key()), SavedEntry.FORMAT.json(player));
        assertThat(entries(store, 9).in(TOURNAMENT)).isEqualTo(player);
    }

    @Test
    void oldEntriesAreClearedAway() {
        entries(store, 0).organise(new TournamentTerms(20, Pace.ONE_MINUTE));
        SavedEntries later = entries(store, SavedEntries.KEPT_MILLIS + 1);
        later.in(TOURNAMENT);
        assertThat(later.own()).isEmpty();
    }
}
