package fourinarow.play.backup;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.Scoreboards;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.progress.Habits;
import fourinarow.play.review.Accuracy;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import fourinarow.play.tournament.SavedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes what a restore adds, the most precious first, since the storage may not have room for all of it. */
record Intake(Store store, Map<String, JsonObject> records) {
    /** A storage that is left full would save none of the games to come. */
    static final int GAMES_TO_COME = 200;

    private static final List<Format<?>> SECRETS = List.of(SavedSeat.FORMAT, SavedSeats.SPARE, SavedEntry.FORMAT);

    /** What the coach can work out again. */
    private static final List<Format<?>> FINDINGS = List.of(Accuracy.FORMAT, Habits.FORMAT);

    Restoration.Added write() {
        Scoreboards before = new Results(store).scoreboards();
        List<Result> games = new ArrayList<>();
        List<String> secrets = new ArrayList<>();
        List<String> progress = new ArrayList<>();
        List<String> findings = new ArrayList<>();
        records.forEach((name, json) -> Result.FORMAT
                .parseNamed(name, json)
                .ifPresentOrElse(
                        games::add,
                        () -> (isOneOf(SECRETS, name) ? secrets : isOneOf(FINDINGS, name) ? findings : progress)
                                .add(name)));

        int others = keepAll(secrets) + keepAll(progress);
        List<Result> added = keepNewest(games);
        others += added.size() == games.size() ? keepAll(findings) : 0;
        long cutOff = added.stream()
                .filter(game -> !game.cleared() && !before.counts(game))
                .count();
        return new Restoration.Added(added.size(), (int) cutOff, others);
    }

    private List<Result> keepNewest(List<Result> games) {
        games.sort((a, b) -> Long.compare(b.at(), a.at()));
        int kept = 0;
        while (kept < games.size() && keep(Result.FORMAT.name(games.get(kept).id()))) {
            kept++;
        }
        int staying = kept == games.size() ? kept : Math.max(0, kept - GAMES_TO_COME);
        games.subList(staying, kept).forEach(game -> store.remove(Result.FORMAT, game.id()));
        return games.subList(0, staying);
    }

    private int keepAll(List<String> names) {
        int kept = 0;
        for (String name : names) {
            kept += keep(name) ? 1 : 0;
        }
        return kept;
    }

    private boolean keep(String name) {
        return store.keep(name, Objects.requireNonNull(records.get(name)));
    }

    private static boolean isOneOf(List<Format<?>> formats, String name) {
        return formats.stream().anyMatch(format -> format.names(name));
    }
}
