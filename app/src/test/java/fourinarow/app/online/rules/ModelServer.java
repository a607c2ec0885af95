package fourinarow.app.online.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.BadLine.Sent;
import fourinarow.engine.rules.Replay;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.TournamentRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** The server's rules behind {@link BadLine}s, with failed saves and stalls. It checks every change that it makes. */
final class ModelServer {
    static final Lifetime FOR_EVER = new Lifetime(0, Instant.MAX, Optional.empty());

    final Random random;
    final Set<BadLine> lines = new LinkedHashSet<>();
    final Map<BadLine, Request.Arrival> audience = new LinkedHashMap<>();
    final List<Sent> frozen = new ArrayList<>();
    final Map<String, SavedRoom> rooms = new LinkedHashMap<>();
    final List<Round> ended = new ArrayList<>();
    SavedTournament tournament;
    int takeBacks;

    private final Map<String, ClockLedger> ledgers = new HashMap<>();
    private final Set<Object> granted = new HashSet<>();
    private long now = 1;

    ModelServer(int seed) {
        random = new Random(seed);
    }

    RoomRules rules() {
        return new RoomRules(now, random::nextInt);
    }

    void misbehave() {
        int dice = random.nextInt(200);
        if (dice < 12) {
            pass(random.nextInt(4000));
        } else if (dice < 13) {
            stall(random.nextInt(90_000));
        } else if (dice < 16 && !frozen.isEmpty()) {
            hear(frozen.remove(random.nextInt(frozen.size())));
        } else if (!lines.isEmpty()) {
            List.copyOf(lines).get(random.nextInt(lines.size())).misbehave();
        }
    }

    /** Carries all messages, until there are none. */
    void calmDown() {
        while (!lines.stream().allMatch(BadLine::isQuiet)) {
            List.copyOf(lines).forEach(BadLine::carryUp);
            List.copyOf(lines).forEach(BadLine::carryDown);
        }
    }

    void pass(int millis) {
        now += millis;
        for (SavedRoom saved : running()) {
            ledger(saved).pass(saved.room(), millis);
            save(saved.with(rules().expire(saved.room())));
        }
        if (tournament != null) {
            TournamentStep.Taken step = new TournamentStep(
                            rules(),
                            Limits.STANDARD,
                            audience.values().stream()
                                    .map(arrival -> Keys.ofSecret(arrival.secret()))
                                    .collect(Collectors.toSet()))
                    .take(tournament, rooms);
            tournament = step.next();
            step.rooms().forEach(room -> rooms.put(room.id(), room));
        }
        tellAll();
    }

    void hear(Sent sent) {
        Request request = sent.envelope().body();
        boolean open = sent.line().answer(sent);
        try {
            if (!(request instanceof Request.Arrival)) {
                RefusedException.require(random.nextInt(10) > 0, Denial.NOT_SAVED);
                apply(sent, request);
            } else if (open) {
                audience.put(sent.line(), sent.arrival());
            }
        } catch (RefusedException e) {
            if (open) {
                sent.line().tell(new Reply.Refused(e.reason));
            }
        }
        tellAll();
    }

    List<SavedRoom> running() {
        return rooms.values().stream().filter(saved -> saved.room().inPlay()).toList();
    }

    Reply stateFor(Request.Arrival arrival) {
        String key = Keys.ofSecret(arrival.secret());
        if (arrival instanceof TournamentRequest) {
            return new TournamentView(tournament, rooms, now).forHolderOf(key, false, Optional.empty());
        }
        SavedRoom saved = rooms.get(arrival.id());
        return new Reply.State(saved.room(), saved.seat(key), new Presence(true, true, 0), Optional.empty(), now, 0);
    }

    /** A server may see one stall twice. */
    private void stall(int millis) {
        Stall stall = new Stall(now, now + millis);
        now += millis;
        for (SavedRoom saved : running()) {
            ledger(saved).stop(saved.room());
            save(saved.with(rules().expire(rules().excuse(rules().excuse(saved.room(), stall), stall))));
        }
        tellAll();
    }

    private void apply(Sent sent, Request request) throws RefusedException {
        String key = Keys.ofSecret(sent.arrival().secret());
        if (sent.arrival() instanceof TournamentRequest) {
            tournament = tournament.after(key, request, new TournamentRules(now, Limits.STANDARD), Instant.EPOCH);
            return;
        }
        SavedRoom before = rooms.get(sent.arrival().id());
        SavedRoom after = before.after(key, request, rules(), Instant.EPOCH);
        Replay was = before.room().game();
        Replay is = after.room().game();
        if (after.room().round() == before.room().round() && !is.equals(was)) {
            assertThat(granted.add(sent.gesture()))
                    .as("%s changes the board only once", request)
                    .isTrue();
            boolean back = is.length() < was.length();
            assertThat(request).isInstanceOf(back ? Request.Respond.class : Request.Play.class);
            assertThat(back ? was.startsWith(is) : is.startsWith(was)).isTrue();
            takeBacks += back ? 1 : 0;
            ledger(before).stop(before.room());
        }
        save(after);
    }

    private void save(SavedRoom saved) {
        Room before = rooms.put(saved.id(), saved).room();
        if (before.inPlay() && !saved.room().inPlay()) {
            ended.add(saved.room().current());
        }
        ledger(saved).check(saved.room(), now);
    }

    private ClockLedger ledger(SavedRoom saved) {
        return ledgers.computeIfAbsent(saved.id() + saved.room().round(), round -> new ClockLedger());
    }

    private void tellAll() {
        audience.forEach((line, arrival) -> line.tell(stateFor(arrival)));
    }
}
