package fourinarow.play.match;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.rules.Replay;
import fourinarow.play.Fields;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** The saved games. Each has a key of its own, so two tabs can play two games. */
public record Matches(Store store, Results results, LongSupplier clock) {
    /** A match, and when it was last played. */
    public record Saved(Match match, long at) {}

    public static final Format<Saved> FORMAT = new Format<>("match", Matches::write, Matches::read);

    public Optional<Match> find(String id) {
        return store.read(FORMAT, id).map(this::present);
    }

    /** Empty unless the match stands at the ending that counted. */
    public Optional<Result> counted(Match match) {
        return results.find(match.id())
                .filter(result -> result.isOf(match.game()) && result.helped() == match.helped());
    }

    /** The same match as its result has it. */
    Optional<Match> firstEnding(Match match) {
        return results.find(match.id())
                .flatMap(result ->
                        Replay.parse(result.rules(), result.moves()).map(game -> match.at(game, result.helped())));
    }

    /** The one last played first. */
    public List<Saved> unfinished() {
        List<Saved> all = store.all(FORMAT);
        all.removeIf(saved -> present(saved).isOver());
        all.sort((a, b) -> Long.compare(b.at, a.at));
        return all;
    }

    /** The game that a new one takes the place of: the latest of its own rules and mode, or of the practice games. */
    public Optional<Match> givenUpFor(Match next) {
        return unfinished().stream()
                .map(Saved::match)
                .filter(old -> old.isPractice() == next.isPractice()
                        && old.rules().equals(next.rules())
                        && old.players().mode() == next.players().mode())
                .findFirst();
    }

    /** Saves a new game, and clears away the finished ones, which stayed only for other tabs to catch up with. */
    public void begin(Match match) {
        for (Saved saved : store.all(FORMAT)) {
            if (present(saved).isOver()) {
                discard(saved.match);
            }
        }
        save(match);
    }

    public void save(Match match) {
        long now = clock.getAsLong();
        // The result goes first: if the page dies in between, the last move is played again and counts once.
        if (!match.isPractice()) {
            match.game()
                    .board()
                    .outcome()
                    .map(outcome -> new Result.Finish(outcome, Optional.empty(), match.helped()))
                    .ifPresent(finish -> results.record(
                            new Result(match.id(), now, match.players(), match.start(), match.game(), finish)));
        }
        store.write(FORMAT, match.id(), new Saved(match, now));
    }

    public void discard(Match match) {
        store.remove(FORMAT, match.id());
    }

    /** A game with a result is finished, wherever that was, unless Undo has since taken it up again. */
    private Match present(Saved saved) {
        boolean undone = saved.match.helped()
                && results.find(saved.match.id())
                        .filter(result -> result.at() <= saved.at)
                        .isPresent();
        return undone ? saved.match : firstEnding(saved.match).orElse(saved.match);
    }

    private static JsonObject write(Saved saved) {
        Match match = saved.match;
        JsonObject json = match.players()
                .addTo(new JsonObject().add("at", saved.at))
                .add("seed", match.seed())
                .add("moves", match.game().movesText())
                .add("helped", match.helped());
        if (match.isPractice()) {
            json.add("from", match.start().given().movesText());
        } else if (match.kind().isFair()) {
            match.start().addTo(json).add("repeated", match.kind() == Match.Kind.RETURN);
        }
        Fields.add(json, match.rules());
        return match.players() instanceof Pair pair && !pair.equals(Pair.NOBODY) ? json.merge(pair.json()) : json;
    }

    private static Saved read(String id, Fields fields) {
        Players players = Players.in(fields);
        Replay game = fields.game("moves");
        Start start = fields.has("from") ? new Start(fields.game("from")) : Start.in(fields);
        if (players.mode() == Mode.ONLINE || !game.startsWith(start.given())) {
            throw new IllegalArgumentException("not a game on this device");
        }
        Match match = new Match(id, players, kind(fields), start, fields.number("seed"), game, fields.flag("helped"));
        return new Saved(match, fields.time("at"));
    }

    private static Match.Kind kind(Fields fields) {
        if (fields.has("given")) {
            return fields.flag("repeated") ? Match.Kind.RETURN : Match.Kind.FAIR;
        }
        return fields.has("from") ? Match.Kind.PRACTICE : Match.Kind.PLAIN;
    }
}
