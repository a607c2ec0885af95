package fourinarow.app.online.batch;

import fourinarow.play.protocol.Denial;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Who has which room, or which tournament, open on this server. */
final class Audience {
    private final Map<String, Map<Caller, Follower>> byId = new ConcurrentHashMap<>();

    void add(Caller client, Follower follower) {
        client.admit();
        if (!client.isGone()) {
            byId.computeIfAbsent(follower.id(), id -> new HashMap<>()).put(client, follower);
        }
    }

    void remove(Caller client, Follower follower) {
        byId.computeIfPresent(follower.id(), (id, clients) -> {
            clients.remove(client);
            return clients.isEmpty() ? null : clients;
        });
    }

    /** Its size may be read from any thread. */
    Set<String> ids() {
        return byId.keySet();
    }

    Map<Caller, Follower> in(String id) {
        return byId.getOrDefault(id, Map.of());
    }

    /** One for each socket. */
    List<String> keys(String id) {
        return in(id).values().stream().map(Follower::key).toList();
    }

    void dismissAll(String id, Denial reason) {
        in(id).keySet().forEach(client -> client.dismiss(reason));
    }
}
