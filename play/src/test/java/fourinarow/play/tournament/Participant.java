package fourinarow.play.tournament;

import fourinarow.play.messages.English;
import fourinarow.play.online.FakeLine;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A tournament's client, with the test in the place of the browser and the server. */
final class Participant extends FakeLine {
    static final String TOURNAMENT = "abcdefghijkl";
    static final Standing ANN = new Standing(1, 1, "Ann", 0, 0, 0, false, false);
    private static final Random RANDOM = new Random(1);

    final TournamentClient client;

    Participant(Store store) {
        this(store, entries(store, 0).in(TOURNAMENT));
    }

    Participant(Store store, SavedEntry entry) {
        client = new TournamentClient(entry, new SavedEntries(store, () -> now, RANDOM::nextInt), this, () -> {});
        client.connection().start();
        client.connection().opened();
    }

    static SavedEntries entries(Store store, long now) {
        return new SavedEntries(store, () -> now, RANDOM::nextInt);
    }

    /** Ninety seconds from the end. {@code you} and {@code room} may be null. */
    static TournamentState state(Stage stage, boolean organiser, Standing you, String room, Standing... rows) {
        return new TournamentState(
                stage,
                new TournamentTerms(20, Pace.ONE_MINUTE),
                90_000,
                true,
                Optional.empty(),
                rows.length,
                List.of(rows),
                List.of(),
                organiser,
                Optional.ofNullable(you),
                Optional.ofNullable(room),
                Optional.empty());
    }

    /** As Ann, who may have no game. */
    Participant playsIn(String room) {
        return hears(state(Stage.RUNNING, false, ANN, room, ANN));
    }

    Participant hears(Reply reply) {
        client.connection().heard(text(reply));
        return this;
    }

    Participant isAnswered(Reply reply) {
        answerAll();
        return hears(reply);
    }

    Participant reconnects() {
        client.connection().closed();
        client.connection().alarm();
        client.connection().opened();
        return this;
    }

    FollowedTournament state() {
        return client.state();
    }

    String trouble() {
        return English.of(TournamentWords.trouble(state(), true));
    }
}
