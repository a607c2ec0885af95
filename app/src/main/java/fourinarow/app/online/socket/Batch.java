package fourinarow.app.online.socket;

import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.store.RoomStore;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Room;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The changes that share one commit. Nobody hears of a change until it is on the disk. */
final class Batch {
    private static final Logger LOG = LoggerFactory.getLogger(Batch.class);

    private final RoomStore store;
    private final Audience audience;
    private final Map<String, Optional<SavedRoom>> drafts = new HashMap<>();
    private final Set<String> touched = new HashSet<>();
    private final Set<String> announced = new HashSet<>();
    private final Set<ClientSocket> askers = new HashSet<>();
    private final Set<ClientSocket> authors = new HashSet<>();
    private final List<String> milestones = new ArrayList<>();
    private int opened;

    Batch(RoomStore store, Audience audience) {
        this.store = store;
        this.audience = audience;
    }

    /** A room as it will be if this batch is saved. */
    Optional<SavedRoom> find(String id) throws SQLException {
        return drafts.containsKey(id) ? drafts.get(id) : store.find(id);
    }

    int roomCount() throws SQLException {
        return store.count() + opened;
    }

    void open(SavedRoom room, ClientSocket author) {
        opened++;
        milestones.add("room " + room.label() + " opened");
        draft(room.id(), Optional.of(room), author);
    }

    void change(SavedRoom before, SavedRoom after, ClientSocket author) {
        Room room = after.room();
        if (!before.guestKey().equals(after.guestKey())) {
            milestones.add("room " + after.label() + " joined");
        }
        if (before.room().inPlay() && room.outcome().isPresent()) {
            milestones.add("room " + after.label() + " game " + room.round() + " ended: "
                    + Slugs.of(room.outcome().get()));
        }
        // A repeat needs no write of its own, but shares the fate of an unsaved first copy.
        if (!before.equals(after) || drafts.containsKey(after.id())) {
            draft(after.id(), Optional.of(after), author);
        }
    }

    void delete(SavedRoom room, ClientSocket author) {
        milestones.add("room " + room.label() + " cancelled");
        draft(room.id(), Optional.empty(), author);
    }

    /** Everyone in the room is to get its state. */
    void announce(String room) {
        touched.add(room);
        announced.add(room);
    }

    /** One client is to get the room's state, changed or not. */
    void answer(String room, ClientSocket asker) {
        touched.add(room);
        askers.add(asker);
    }

    /** Commits, then tells those concerned what the disk now holds. */
    void finish() {
        boolean saved = drafts.isEmpty() || save();
        for (String id : touched) {
            try {
                Optional<SavedRoom> room = saved ? find(id) : store.find(id);
                room.ifPresentOrElse(
                        found -> audience.show(found, client -> announced.contains(id) || askers.contains(client)),
                        () -> dismissAll(id, saved ? Denial.NO_ROOM : Denial.NOT_SAVED));
            } catch (SQLException e) {
                LOG.error("cannot read a room: {}", e.getMessage());
                dismissAll(id, Denial.NOT_SAVED);
            }
        }
    }

    private void draft(String id, Optional<SavedRoom> room, ClientSocket author) {
        drafts.put(id, room);
        authors.add(author);
        announce(id);
    }

    private boolean save() {
        try {
            store.save(drafts);
            milestones.forEach(LOG::info);
            return true;
        } catch (SQLException e) {
            LOG.error("cannot save, so the changes to {} room(s) were refused: {}", drafts.size(), e.getMessage());
            authors.forEach(author -> author.send(new Reply.Refused(Denial.NOT_SAVED)));
            return false;
        }
    }

    private void dismissAll(String room, Denial reason) {
        audience.in(room).keySet().forEach(client -> client.dismiss(reason));
    }
}
