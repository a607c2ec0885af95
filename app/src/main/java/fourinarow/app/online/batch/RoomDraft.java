package fourinarow.app.online.batch;

import static fourinarow.app.online.rules.RefusedException.require;

import fourinarow.app.online.quota.Quota;
import fourinarow.app.online.rules.Lifetime;
import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.RefusedException;
import fourinarow.app.online.rules.RoomRules;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.rules.Stall;
import fourinarow.app.online.store.RoomStore;
import fourinarow.app.online.store.ServerTime;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomNews.Finished;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One room, as it will be if its batch is saved. */
final class RoomDraft implements Decisions.Draft {
    /**
     * What the rooms of a batch share.
     *
     * @param writable false once the database has refused a write, so that each change is refused in turn
     */
    record Setting(
            RoomRules rules, ServerTime.Now now, boolean writable, Quota quota, Limits limits, Audience audience) {}

    private static final int NOTICEABLE_MILLIS = 500;

    private final Setting setting;
    private final Optional<SavedRoom> stored;
    private final List<Finished> games = new ArrayList<>();
    private final List<String> milestones = new ArrayList<>();
    private Optional<SavedRoom> room;
    private int moves;

    RoomDraft(Optional<SavedRoom> stored, Setting setting) {
        this.setting = setting;
        this.stored = stored;
        room = stored;
    }

    /** What time alone has done. It comes before any request. */
    void runClocks(Optional<Stall> stall, List<QueuedRequest> requests) {
        stall.ifPresent(this::excuse);
        // A move that has waited in this server, as behind another room's lock, was made when it came.
        long now = setting.rules.now();
        requests.stream()
                .filter(queued -> queued.request() instanceof Request.Play)
                .map(QueuedRequest::waitedMillis)
                .filter(waited -> waited > NOTICEABLE_MILLIS)
                .forEach(waited -> excuse(new Stall(now - waited - RoomRules.GRACE_MILLIS, now)));
        if (setting.writable) {
            room.ifPresent(saved -> advance(saved, saved.with(setting.rules.expire(saved.room()))));
        }
    }

    @Override
    public void arrive(QueuedRequest queued, Collection<Follower> ahead) throws RefusedException, SQLException {
        Follower follower = queued.follower();
        if (queued.request() instanceof Request.Create create) {
            if (room.isEmpty()) {
                open(create, queued);
            }
            require(existing().hostKey().equals(follower.key()), Denial.TAKEN);
        }
        SavedRoom saved = existing();
        long alike = Stream.concat(setting.audience.in(follower.id()).values().stream(), ahead.stream())
                .filter(other -> saved.seat(other.key()).equals(saved.seat(follower.key())))
                .count();
        require(follower.canFollow(saved.room()), Denial.OUTDATED);
        require(alike < setting.limits.of(Limit.SOCKETS_PER_ROLE), Denial.FULL);
    }

    @Override
    public void act(Follower follower, Request request) throws RefusedException {
        SavedRoom before = existing();
        SavedRoom after = before.after(follower.key(), request, setting.rules, setting.now.calendar());
        if (!after.equals(before)) {
            require(setting.writable, Denial.NOT_SAVED);
            moves += request instanceof Request.Play ? 1 : 0;
            advance(before, after);
        }
    }

    /** Empty if there is none, or no longer. */
    Optional<SavedRoom> room() {
        return room.filter(saved -> !saved.life().isOver(setting.now.calendar()));
    }

    Optional<RoomStore.Change> change() {
        return room.filter(saved -> setting.writable && !room.equals(stored))
                .map(saved -> new RoomStore.Change(saved, games));
    }

    int moves() {
        return moves;
    }

    /** For the log. */
    List<String> milestones() {
        return milestones;
    }

    private void excuse(Stall stall) {
        room = room.map(saved -> saved.with(setting.rules.excuse(saved.room(), stall)));
    }

    private void open(Request.Create create, QueuedRequest queued) throws RefusedException, SQLException {
        Room opened = RoomRules.open(create.side(), create.name(), create.terms());
        require(queued.follower().canFollow(opened), Denial.OUTDATED);
        require(setting.writable, Denial.NOT_SAVED);
        Lifetime life = setting.quota.grant(queued.client().sender(), setting.now.calendar(), Limits.INVITATION_LIFE);
        room = Optional.of(
                new SavedRoom(create.id(), life, opened, queued.follower().key(), Optional.empty()));
        milestones.add("opened");
    }

    private void advance(SavedRoom before, SavedRoom after) {
        room = Optional.of(after);
        Room was = before.room();
        Room is = after.room();
        if (!before.guestKey().equals(after.guestKey())) {
            milestones.add("joined");
        } else if (was.inPlay() && !is.inPlay()) {
            milestones.add("game " + is.round() + " ended: "
                    + is.outcome().map(Slugs::of).orElse("called-off"));
            record(is);
        } else if (is.round() > was.round()) {
            // A game that ended under the first release has no record yet.
            record(was);
        } else if (!before.life().equals(after.life()) && room().isEmpty()) {
            milestones.add("cancelled");
        }
    }

    private void record(Room ended) {
        if (ended.outcome().isPresent()) {
            games.add(new Finished(setting.now.date().toEpochMilli(), ended));
        }
    }

    private SavedRoom existing() throws RefusedException {
        return room().orElseThrow(() -> new RefusedException(Denial.NO_ROOM));
    }
}
