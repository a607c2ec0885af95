package fourinarow.tools.load;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** A player who joins a tournament, plays each game that it is given, and keeps its own account of them. */
final class TournamentBot implements BotLine.Owner {
    /** Loopback is free of the limits for each address, so the bots come as a proxy would show one school. */
    static final String[] SCHOOL = {"X-Forwarded-For", "192.0.2.1"};

    final String name;
    final BotLine line;
    final List<Seen> results = new ArrayList<>();
    private final Bots bots;
    private final int number;
    private final Request.Arrival follow;
    private final Waits waits;
    private final Set<String> rooms = new HashSet<>();
    private final Map<String, RoomBot> playing = new HashMap<>();
    private Optional<Standing> row = Optional.empty();
    private Stage stage = Stage.WAITING;
    private OptionalLong freeSince = OptionalLong.empty();
    private String lastOpponent = "";

    /** A game with a result. */
    record Seen(String red, String yellow, String moves, Outcome outcome) {}

    TournamentBot(Bots bots, String tournament, int number, Waits waits) {
        this.bots = bots;
        this.number = number;
        this.waits = waits;
        name = "Player " + number;
        follow = new TournamentRequest.Follow(tournament, bots.make(Token.SECRET));
        line = new BotLine(bots, number, this, SCHOOL);
    }

    void step() {
        line.open();
        playing.values().forEach(RoomBot::move);
    }

    boolean isStalledSince(long time) {
        return playing.values().stream().anyMatch(game -> game.isStalledSince(time));
    }

    boolean isDone() {
        return stage == Stage.OVER && playing.isEmpty();
    }

    @Override
    public Request arrival() {
        return follow;
    }

    @Override
    public Optional<Request> wish() {
        return row.isEmpty()
                ? Optional.of(new Request.Join(name))
                : row.filter(own -> own.out() && stage == Stage.RUNNING)
                        .map(out -> new TournamentRequest.SitOut(false));
    }

    @Override
    public void hear(Reply reply) {
        if (!(reply instanceof TournamentState state)) {
            return;
        }
        if (state.stage().compareTo(stage) < 0
                || (row.isPresent() && state.you().isEmpty())) {
            bots.measurements.lost();
        }
        row = state.you();
        if (state.stage() != stage) {
            stage = state.stage();
            updateWait();
        }
        state.room().filter(rooms::add).ifPresent(this::enter);
    }

    private void enter(String id) {
        RoomBot game = new RoomBot(
                bots, number, new Request.Enter(id, follow.secret()), (room, seat) -> see(id, room, seat), SCHOOL);
        playing.put(id, game);
        game.line.open();
        updateWait();
    }

    private void see(String id, Room room, Seat seat) {
        if (room.current().isOver()) {
            Optional.ofNullable(playing.remove(id)).ifPresent(game -> game.line.close());
            room.outcome()
                    .map(outcome -> new Seen(
                            name(room, room.seat(Side.RED)),
                            name(room, room.seat(Side.YELLOW)),
                            room.game().toString(),
                            outcome))
                    .ifPresent(results::add);
            lastOpponent = name(room, seat.other());
            updateWait();
        }
    }

    private void updateWait() {
        long now = System.nanoTime();
        freeSince.ifPresent(from -> waits.add(new Waits.Spell(name, lastOpponent, from, now)));
        freeSince = stage == Stage.RUNNING && playing.isEmpty() ? OptionalLong.of(now) : OptionalLong.empty();
    }

    private static String name(Room room, Seat seat) {
        return room.player(seat).orElseThrow().name();
    }
}
