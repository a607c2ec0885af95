package fourinarow.play.tournament;

import fourinarow.play.history.Results;
import fourinarow.play.online.RoomRecords;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks whether the player's tournaments are over, and how the games ended that they left in the middle. */
public final class EntryInquiry {
    private final Results results;
    private final SavedEntries entries;
    private final List<SavedEntry> asked;

    public EntryInquiry(Results results, SavedEntries entries) {
        this.results = results;
        this.entries = entries;
        List<SavedEntry> unsettled = entries.own();
        unsettled.removeIf(entry -> entry.role() == SavedEntry.Role.FOUNDER
                || (entry.summary().over() && entry.whereabouts().room().isEmpty()));
        asked = unsettled.subList(0, Math.min(unsettled.size(), Inquiry.MOST_TOURNAMENTS));
    }

    /** These questions, together with some about other rooms. Empty if there are none at all. */
    public Optional<Inquiry> with(List<RoomQuery> others) {
        List<RoomQuery> rooms = new ArrayList<>(others);
        List<String> tournaments = new ArrayList<>();
        for (SavedEntry entry : asked) {
            tournaments.add(entry.tournament());
            entry.whereabouts()
                    .room()
                    .ifPresent(room ->
                            rooms.add(new RoomQuery(room, entry.credentials().secret(), 0)));
        }
        return rooms.isEmpty() && tournaments.isEmpty()
                ? Optional.empty()
                : Optional.of(new Inquiry(rooms, tournaments));
    }

    public void hear(Inquiry.News news) {
        for (SavedEntry entry : asked) {
            // A tournament that is open in some tab may have had later word meanwhile.
            if (entries.own().contains(entry)) {
                SavedEntry next = caughtUp(
                        news.over().contains(entry.tournament())
                                ? entry.with(entry.summary().ended())
                                : entry,
                        news);
                if (!next.equals(entry)) {
                    entries.save(next);
                }
            }
        }
    }

    private SavedEntry caughtUp(SavedEntry entry, Inquiry.News news) {
        SavedEntry free = entry.in(Optional.empty(), entry.whereabouts().away());
        for (RoomNews room : news.rooms()) {
            if (entry.whereabouts().room().equals(Optional.of(room.id()))) {
                room.games()
                        .forEach(
                                game -> new RoomRecords(results, room.id()).record(room.you(), game.room(), game.at()));
                return room.room().inPlay() ? entry : free;
            }
        }
        return entry.summary().over() ? free : entry;
    }
}
