package fourinarow.app.online.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentRulesTest {
    private static final String ORGANISER = "organiser";

    private final Random random = new Random(1);
    private final Map<String, SavedRoom> rooms = new HashMap<>();
    private final Set<String> present = new HashSet<>();
    private TournamentTerms terms = new TournamentTerms(20, Pace.ONE_MINUTE);
    private Limits limits = Limits.STANDARD;
    private SavedTournament saved;
    private long now;

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 7, 30})
    void playersMeetOthersNearTheirScoreInBothColoursAndTwiceRunningOnlyAfterAWait(int players)
            throws RefusedException {
        begin(players);
        Map<String, String> lastOpponent = new HashMap<>();
        int decided = 0;
        for (int second = 0; second < 600; second++) {
            for (SavedRoom game : step(1000)) {
                String guest = game.guestKey().orElseThrow();
                boolean again = guest.equals(lastOpponent.put(game.hostKey(), guest));
                again |= game.hostKey().equals(lastOpponent.put(guest, game.hostKey()));
                assertThat(again
                                && now
                                                - tournament()
                                                        .entrant(guest)
                                                        .orElseThrow()
                                                        .freeSince()
                                        < 10_000)
                        .isFalse();
            }
            List<Entrant> free = tournament().entrants().stream()
                    .filter(entrant -> !entrant.playing())
                    .toList();
            assertThat(free)
                    .allMatch(one -> free.stream()
                            .allMatch(other -> one.equals(other)
                                    || one.form().lastOpponent() == other.number()
                                    || other.form().lastOpponent() == one.number()));
            for (SavedRoom game : List.copyOf(rooms.values())) {
                if (game.room().inPlay() && random.nextInt(4) == 0) {
                    Seat loser = random.nextBoolean() ? Seat.HOST : Seat.GUEST;
                    rooms.put(game.id(), game.with(rules().apply(game.room(), loser, new Request.Resign(1))));
                    decided++;
                }
            }
        }
        step(0);

        assertThat(tournament().standings().stream().mapToInt(Standing::wins).sum())
                .isEqualTo(decided)
                .isGreaterThan(20 * players);
        assertThat(tournament().entrants())
                .allSatisfy(entrant -> assertThat(entrant.form().redLead()).isBetween(-4, 4));
    }

    @Test
    void theLongestWaitingGetsTheNearestScore() {
        List<Entrant> free =
                List.of(entrant(1, 9, 0), entrant(2, 0, 0), entrant(3, 1, 0), entrant(4, 8, 0), entrant(5, 5, 0));

        assertThat(Matchmaker.pair(free, 10))
                .extracting(
                        couple -> couple.red().number() + "-" + couple.yellow().number())
                .containsExactly("1-4", "2-3");
    }

    @Test
    void twoWhoHaveJustMetAreNotLeftOver() {
        assertThat(Matchmaker.pair(List.of(entrant(1, 0, 0), entrant(2, 0, 0), entrant(3, 9, 4), entrant(4, 9, 3)), 10))
                .hasSize(2);
    }

    @Test
    void twoAloneMayMeetAgain() {
        assertThat(Matchmaker.pair(List.of(entrant(1, 0, 2), entrant(2, 1, 1)), 10))
                .hasSize(1);
    }

    @Test
    void ofFourPlayersTwoWhoHaveJustMetPlayAgainAfterAShortWait() throws RefusedException {
        begin(4);
        SavedRoom quick = step(0).get(0);
        rooms.put(quick.id(), quick.with(rules().apply(quick.room(), Seat.HOST, new Request.Resign(1))));

        assertThat(step(1000)).isEmpty();
        assertThat(tournament().due()).contains(now + 10_000);
        assertThat(step(10_000))
                .extracting(SavedRoom::hostKey)
                .containsExactly(quick.guestKey().orElseThrow());
        assertThat(tournament().due()).contains(tournament().ends());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whoeverLosesOnTimeSitsOutOnlyIfAway(boolean away) throws RefusedException {
        begin(2);
        SavedRoom game = step(0).get(0);
        Room room = rules().apply(game.room(), Seat.HOST, new Request.Play(1, 1, Move.drop(3)));
        room = rules().apply(room, Seat.GUEST, new Request.Play(1, 2, Move.drop(3)));
        now += 61_000;
        rooms.put(game.id(), game.with(rules().expire(room)));
        present.add(away ? game.guestKey().orElseThrow() : game.hostKey());

        assertThat(step(0)).hasSize(away ? 0 : 1);
        assertThat(tournament().standings()).extracting(Standing::out).containsExactly(false, away);
    }

    @Test
    void itsTitleIsTidiedAndItsGamesCanStartFair() throws RefusedException {
        terms = new TournamentTerms(" \u202eYear 8\n" + "!".repeat(50), 20, Pace.THREE_PLUS_TWO, true, Rules.CLASSIC);
        begin(2);

        assertThat(tournament().terms().title()).startsWith("Year 8!").hasSize(40);
        assertThat(step(0).get(0).room().current().start().discs()).isBetween(2, 4);
    }

    @Test
    void oneWhoHasLeftIsPairedOnceAndThenSitsOutUntilBack() throws RefusedException {
        begin(2);
        SavedRoom game = step(0).get(0);
        now += 31_000;
        rooms.put(game.id(), game.with(rules().expire(game.room())));

        assertThat(step(0)).isEmpty();
        assertThat(tournament().standings()).extracting(Standing::out).containsExactly(true, false);
        assertThat(tournament().standings()).extracting(Standing::rank).containsOnly(1);

        ask(game.hostKey(), new TournamentRequest.SitOut(false));
        assertThat(step(0)).hasSize(1);
    }

    @Test
    void namesAreOfOnePlayerEachAndTheOrganisersChoiceStands() throws RefusedException {
        limits = limits.with(Limit.TOURNAMENT_PLAYERS, 3);
        begin(2);
        assertRefused("late", new Request.Join(" p1 "), Denial.TAKEN);
        assertRefused("late", new Request.Join("\n"), Denial.ILLEGAL);
        ask("late", new Request.Join("Rude"));
        assertRefused("later", new Request.Join("Cy"), Denial.FULL);

        ask(ORGANISER, new TournamentRequest.Rename(3, "Kind"));
        ask("late", new Request.Join("Rude"));
        assertThat(tournament().entrant("late").orElseThrow().name()).isEqualTo("Kind");

        ask(ORGANISER, new TournamentRequest.Remove(3));
        assertRefused("late", new TournamentRequest.SitOut(false), Denial.NO_SEAT);
        assertThat(tournament().standings()).hasSize(2);
    }

    @Test
    void itTakesTwoToStartAndTheLimitOfGamesEndsIt() throws RefusedException {
        assertThatThrownBy(() -> begin(1)).isInstanceOf(RefusedException.class);
        limits = limits.with(Limit.TOURNAMENT_GAMES, 1);
        begin(2);

        step(0);
        step(0);

        assertThat(tournament().stage()).isEqualTo(Stage.FINISHING);
        assertThat(tournament().open()).isFalse();
    }

    private void begin(int players) throws RefusedException {
        saved = new SavedTournament(
                "id",
                new Lifetime(0, Instant.MAX, Optional.empty()),
                TournamentRules.organise(terms),
                ORGANISER,
                Optional.empty());
        for (int player = 1; player <= players; player++) {
            ask("key" + player, new Request.Join("P" + player));
        }
        ask(ORGANISER, new TournamentRequest.Advance(Stage.RUNNING));
    }

    private List<SavedRoom> step(long millis) {
        now += millis;
        TournamentStep.Taken step = new TournamentStep(rules(), limits, present).take(saved, rooms);
        saved = step.next();
        step.rooms().forEach(room -> rooms.put(room.id(), room));
        return step.rooms();
    }

    private void ask(String key, Request request) throws RefusedException {
        saved = saved.after(key, request, new TournamentRules(now, limits), Instant.EPOCH);
    }

    private void assertRefused(String key, Request request, Denial reason) {
        assertThatThrownBy(() -> ask(key, request)).hasMessage(reason.name());
    }

    private RoomRules rules() {
        return new RoomRules(now, random::nextInt);
    }

    private Tournament tournament() {
        return saved.tournament();
    }

    private static Entrant entrant(int number, int wins, int lastOpponent) {
        return new Entrant(
                number, "", "", Entrant.Status.IN, new Entrant.Form(wins, 0, 0, 0, lastOpponent), "", number);
    }
}
