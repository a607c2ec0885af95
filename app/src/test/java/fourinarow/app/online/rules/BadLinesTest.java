package fourinarow.app.online.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fourinarow.engine.game.Side;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.SavedEntries;
import fourinarow.play.tournament.Tables;
import fourinarow.play.tournament.TournamentClient;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The page's clients against the server's rules, with messages late, doubled and lost, failed saves, stalls and reloads. */
class BadLinesTest {
    private static final String ID = "abcdefghijkl";

    private ModelServer server;
    private Random random;

    @ParameterizedTest
    @CsvSource({"1,UNTIMED", "2,UNTIMED", "3,ONE_MINUTE", "4,ONE_MINUTE", "5,ONE_MINUTE"})
    void everyTabEndsUpWithTheServersRoomAndEveryGameCountsOnce(int seed, Pace pace) throws RefusedException {
        server = new ModelServer(seed);
        random = server.random;
        Store host = browser();
        Store guest = browser();
        Room invitation = RoomRules.open(Side.RED, "", new Terms(pace, false, Start.EMPTY));
        server.rooms.put(
                ID,
                new SavedRoom(ID, ModelServer.FOR_EVER, invitation, seatKey(host), Optional.empty())
                        .after(seatKey(guest), new Request.Join(""), server.rules(), Instant.EPOCH));
        List<RoomTab> tabs = List.of(new RoomTab(host), new RoomTab(host), new RoomTab(guest));

        for (int spell = 0; spell < 300; spell++) {
            stir(() -> tabs.get(random.nextInt(3)).doSomething());
            for (RoomTab tab : tabs) {
                assertThat(tab.player.client.state().room())
                        .isEqualTo(server.rooms.get(ID).room());
                assertThat(tab.player.client.state().feed().pending()).isEmpty();
            }
        }

        assertThat(server.takeBacks).isGreaterThan(10);
        assertThat(causes()).contains(Ending.Cause.AGREED, Ending.Cause.RESIGNED);
        assertThat(causes().contains(Ending.Cause.TIME)).isEqualTo(pace.isLive());
        Room room = server.rooms.get(ID).room();
        assertThat(new Results(host).all())
                .hasSize(room.played())
                .filteredOn(Result::isWin)
                .hasSize(room.host().wins());
        assertThat(new Results(guest).all()).hasSize(room.played());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aTournamentSeatsNobodyTwiceAndCountsEveryGameOnce(int seed) throws RefusedException {
        server = new ModelServer(seed);
        random = server.random;
        List<TournamentTab> tabs = Stream.generate(TournamentTab::new).limit(5).toList();
        server.tournament = new SavedTournament(
                ID,
                ModelServer.FOR_EVER,
                TournamentRules.organise(new TournamentTerms(40, Pace.ONE_MINUTE)),
                tabs.get(0).key(),
                Optional.empty());

        for (int spell = 0; server.tournament.tournament().stage() != Stage.OVER; spell++) {
            assertThat(spell).isLessThan(1000);
            stir(() -> tabs.get(random.nextInt(5)).doSomething());
            assertThat(server.running().stream()
                            .flatMap(game ->
                                    Stream.of(game.hostKey(), game.guestKey().orElseThrow())))
                    .doesNotHaveDuplicates();
            tabs.forEach(TournamentTab::assertInStep);
        }

        assertThat(server.ended).hasSizeGreaterThan(10);
        assertThat(server.takeBacks).isZero();
        tabs.forEach(TournamentTab::assertCounted);
    }

    private void stir(Runnable player) {
        for (int step = 0; step < 100; step++) {
            (random.nextInt(4) == 0 ? player : (Runnable) server::misbehave).run();
        }
        server.calmDown();
    }

    private List<Ending.Cause> causes() {
        return server.ended.stream()
                .flatMap(round -> round.ending().stream())
                .map(Ending::cause)
                .toList();
    }

    private static Store browser() {
        return new MemoryStorage().store();
    }

    private SavedSeats seats(Store store) {
        return new SavedSeats(store, () -> 0, random::nextInt);
    }

    private String seatKey(Store store) {
        return Keys.ofSecret(seats(store).in(ID).credentials().secret());
    }

    private final class RoomTab {
        final Store store;
        RandomPlayer player;

        RoomTab(Store store) {
            this.store = store;
            load();
        }

        void doSomething() {
            if (random.nextInt(30) > 0) {
                player.play();
            } else {
                player.client.connection().stop();
                load();
            }
        }

        void load() {
            player = new RandomPlayer(server, seats(store).in(ID), store, () -> {});
            player.client.connection().start();
        }
    }

    private final class TournamentTab {
        final Store store = browser();
        TournamentClient client;
        Tables tables;
        RandomPlayer player;

        TournamentTab() {
            load();
        }

        String key() {
            return Keys.ofSecret(client.saved().credentials().secret());
        }

        void doSomething() {
            FollowedTournament state = client.state();
            int dice = random.nextInt(100);
            if (dice < 2) {
                client.connection().stop();
                Optional.ofNullable(player)
                        .ifPresent(open -> open.client.connection().stop());
                load();
            } else if (state.feed().seen().isEmpty()) {
                return;
            } else if (state.mayJoin()) {
                client.join(key().substring(0, 8));
            } else if (state.tournament().organiser() && state.stage() == Stage.WAITING) {
                client.ask(new TournamentRequest.Advance(Stage.RUNNING));
            } else if (state.maySitOut() && dice < (state.sitsOut() ? 50 : 4)) {
                client.toggleSittingOut();
            } else if (tables.shown().isPresent()) {
                player.play();
                tables.shown().filter(room -> !room.state().room().inPlay()).ifPresent(tables::resultSeen);
                tables.update();
            }
        }

        void load() {
            SavedEntries entries = new SavedEntries(store, () -> 0, random::nextInt);
            BadLine line = new BadLine(server);
            client = new TournamentClient(entries.in(ID), entries, line, () -> tables.update());
            tables = new Tables(client, seat -> {
                player = new RandomPlayer(server, seat, store, () -> tables.update());
                return player.client;
            });
            line.reportTo(client.connection());
            client.connection().start();
        }

        /** A game of theirs is on the screen, or next after the result of the last. */
        void assertInStep() {
            assertThat(client.state().tournament())
                    .isEqualTo(server.stateFor(new TournamentRequest.Follow(
                            ID, client.saved().credentials().secret())));
            assertThat(client.state().feed().pending()).isEmpty();
            server.running().stream()
                    .filter(game -> game.seat(key()).isPresent())
                    .forEach(game -> assertThat(Optional.of(game.id())).isIn(client.game(), client.nextGame()));
        }

        void assertCounted() {
            List<Room> own = server.rooms.values().stream()
                    .filter(game -> game.seat(key()).isPresent()
                            && game.room().outcome().isPresent())
                    .map(SavedRoom::room)
                    .toList();
            Standing row = client.state().you().orElseThrow();
            long draws = own.stream().filter(game -> game.draws() == 1).count();
            long wins = own.stream()
                    .flatMap(game -> Stream.of(game.host(), game.guest().orElseThrow()))
                    .filter(player -> player.name().equals(row.name()) && player.wins() == 1)
                    .count();
            assertThat(List.<Long>of((long) row.wins(), (long) row.draws(), (long) row.losses()))
                    .containsExactly(wins, draws, own.size() - wins - draws);
            assertThat(new Results(store).all())
                    .isNotEmpty()
                    .extracting(Result::game, Result::outcome)
                    .isSubsetOf(own.stream()
                            .map(game -> tuple(
                                    Optional.of(game.game()), game.outcome().orElseThrow()))
                            .toList());
        }
    }
}
