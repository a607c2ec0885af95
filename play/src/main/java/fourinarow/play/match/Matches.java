package fourinarow.play.match;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** The saved games. Each has a key of its own, so two tabs can play two games. */
public final class Matches {
    /** A match, and when it was last played. */
    public record Saved(Match match, long at) {}

    public static final Format<Saved> FORMAT = new Format<>("match", Matches::write, Matches::read);

    private final Store store;
    private final Results results;
    private final LongSupplier clock;

    public Matches(Store store, Results results, LongSupplier clock) {
        this.store = store;
        this.results = results;
        this.clock = clock;
    }

    public Optional<Match> find(String id) {
        return store.read(FORMAT, id).map(Saved::match);
    }

    /** The same match as its result has it. */
    Optional<Match> firstEnding(Match match) {
        return results.find(match.id())
                .flatMap(result -> Game.parse(result.moves()).map(game -> match.at(game, result.helped())));
    }

    /** The latest first, but those in which nobody has moved come last. */
    List<Saved> unfinished() {
        List<Saved> all = store.all(FORMAT);
        all.removeIf(saved -> saved.match.isOver());
        all.sort((a, b) -> a.match.canUndo() == b.match.canUndo()
                ? Long.compare(b.at, a.at)
                : Boolean.compare(b.match.canUndo(), a.match.canUndo()));
        return all;
    }

    /** Saves a new game, and clears away the finished ones, which stayed only for other tabs to catch up with. */
    public void begin(Match match) {
        for (Saved saved : store.all(FORMAT)) {
            if (saved.match.isOver()) {
                discard(saved.match);
            }
        }
        save(match);
    }

    public void save(Match match) {
        long now = clock.getAsLong();
        // The result goes first: if the page dies in between, the last move is played again and counts once.
        if (!match.isPractice()) {
            String moves = match.game().toString();
            match.game()
                    .position()
                    .outcome()
                    .map(outcome -> new Result(
                                    match.id(), now, match.kind(), match.side(), moves, outcome, match.helped())
                            .between(match.pair().names())
                            .after(match.given()))
                    .ifPresent(results::record);
        }
        store.write(FORMAT, match.id(), new Saved(match, now));
    }

    public void discard(Match match) {
        store.remove(FORMAT, match.id());
    }

    private static JsonObject write(Saved saved) {
        Match match = saved.match;
        JsonObject json = match.kind()
                .addTo(new JsonObject().add("at", saved.at))
                .add("side", Slugs.of(match.side()))
                .add("seed", match.seed())
                .add("moves", match.game().toString())
                .add("helped", match.helped());
        match.from().ifPresent(from -> json.add("from", from.toString()));
        match.opening().addTo(json);
        return match.pair().equals(Pair.NOBODY) ? json : json.merge(match.pair().json());
    }

    private static Saved read(String id, Fields fields) {
        GameKind kind = GameKind.in(fields);
        Game game = fields.game("moves");
        Optional<Game> from = fields.has("from") ? Optional.of(fields.game("from")) : Optional.empty();
        Opening opening = Opening.in(fields);
        if (kind == GameKind.ONLINE || opening.discs() > game.length() || !game.startsWith(from.orElse(Game.NEW))) {
            throw new IllegalArgumentException("not a game on this device");
        }
        Side side = fields.choice("side", Side.values());
        return new Saved(
                new Match(
                        id,
                        kind,
                        side,
                        fields.number("seed"),
                        from,
                        game,
                        fields.flag("helped"),
                        fields.has("red") ? Pair.in(fields) : Pair.NOBODY,
                        opening),
                fields.time("at"));
    }
}
