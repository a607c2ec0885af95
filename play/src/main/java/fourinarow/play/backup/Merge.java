package fourinarow.play.backup;

import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.play.Fields;
import fourinarow.play.game.KnownRules;
import fourinarow.play.game.Pair;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.Scoreboards;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Setup;
import fourinarow.play.online.Nickname;
import fourinarow.play.online.OnlineChoices;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.progress.Habits;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.puzzle.PuzzleRun;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.review.Accuracy;
import fourinarow.play.save.Format;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.play.study.SavedStudy;
import fourinarow.play.study.Studies;
import fourinarow.play.tournament.SavedEntry;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides which of a backup's records this device takes. No game, statistic, setting or seat that is here is lost by it. */
final class Merge {
    /** Every kind of record, to check them before they are restored. A later release's kinds are carried as they are. */
    static final List<Format<?>> FORMATS = List.of(
            Matches.FORMAT,
            Result.FORMAT,
            Scoreboards.RESET,
            Setup.FORMAT,
            Settings.FORMAT,
            Accuracy.FORMAT,
            Solutions.SOLVED,
            Solutions.SLIP,
            Solutions.DAILY,
            PuzzleRun.FORMAT,
            Mistakes.FORMAT,
            Recall.FORMAT,
            Pair.FORMAT,
            Habits.FORMAT,
            SavedSeat.FORMAT,
            SavedSeats.SPARE,
            SavedEntry.FORMAT,
            OnlineChoices.FORMAT,
            Nickname.FORMAT,
            KnownRules.CHOSEN,
            KnownRules.EXPLAINED,
            SavedStudy.FORMAT,
            Studies.IN_HAND,
            Reminder.GIVEN);

    private static final List<Format<?>> SETTINGS = List.of(
            Settings.FORMAT, Setup.FORMAT, Pair.FORMAT, Nickname.FORMAT, OnlineChoices.FORMAT, KnownRules.CHOSEN);

    private final Store store;
    private final Map<String, JsonObject> wanted = new LinkedHashMap<>();
    private boolean keptSettings;

    Merge(Store store) {
        this.store = store;
    }

    /** All is decided before anything is written, so the order of the file does not matter. */
    Restoration of(JsonObject records) {
        int damaged = 0;
        for (JsonObject.Member record : records) {
            if (record.getValue().isObject()
                    && isSound(record.getName(), record.getValue().asObject())) {
                consider(record.getName(), record.getValue().asObject());
            } else {
                damaged++;
            }
        }
        confineResets();
        Restoration.Added added = new Intake(store, wanted).write();
        return new Restoration.Done(added, damaged, wanted.size() - added.games() - added.others(), keptSettings);
    }

    private void consider(String name, JsonObject theirs) {
        Optional<JsonObject> ours = store.kept(name).filter(json -> isSound(name, json));
        if (ours.isEmpty()) {
            // A game that was unfinished at the backup, and has ended here since, does not come back.
            if (!Matches.FORMAT.names(name)
                    || store.json(Result.FORMAT.name(Format.idIn(name))).isEmpty()) {
                wanted.put(name, theirs);
            }
        } else if (SavedStudy.FORMAT.names(name)) {
            SavedStudy.FORMAT.parseNamed(name, theirs).ifPresent(study -> keepBoth(study, ours.get()));
        } else if (SETTINGS.stream().anyMatch(format -> format.names(name))) {
            keptSettings |= !theirs.equals(ours.get());
        } else if (!Format.isNewer(ours.get()) && replaces(name, theirs, ours.get())) {
            wanted.put(name, theirs);
        }
    }

    /** Neither version of a study is known to be the better one. */
    private void keepBoth(SavedStudy theirs, JsonObject ours) {
        SavedStudy copy = theirs.asCopy();
        String name = SavedStudy.FORMAT.name(copy.id());
        boolean same = SavedStudy.FORMAT
                .parse(theirs.id(), ours)
                .filter(own -> own.text().equals(theirs.text()))
                .isPresent();
        if (!same) {
            consider(name, SavedStudy.FORMAT.json(copy));
        }
    }

    private boolean replaces(String name, JsonObject theirs, JsonObject ours) {
        Optional<SavedSeat> restored = SavedSeat.FORMAT.parseNamed(name, theirs);
        if (restored.isPresent()) {
            return replaces(
                    restored.get(), SavedSeat.FORMAT.parseNamed(name, ours).orElseThrow());
        }
        // A game counts at its first ending, so a result is never replaced.
        return !Result.FORMAT.names(name) && time(theirs) > time(ours);
    }

    /** A seat beats a watcher's place. Of two secrets, the one that gives way becomes a spare. */
    private boolean replaces(SavedSeat theirs, SavedSeat ours) {
        boolean oneSecret = theirs.credentials().equals(ours.credentials());
        boolean replaces = theirs.summary().isSeat() == ours.summary().isSeat()
                ? oneSecret && theirs.at() > ours.at()
                : theirs.summary().isSeat();
        if (!oneSecret) {
            consider(
                    SavedSeats.SPARE.name(
                            (replaces ? ours : theirs).credentials().key()),
                    SavedSeats.SPARE.json(true));
        }
        return replaces;
    }

    /** A reset that would cut off games which count here is applied to the backup's own games instead. */
    private void confineResets() {
        Results here = new Results(store);
        List<Result> counted =
                here.all().stream().filter(here.scoreboards()::counts).toList();
        new HashMap<>(wanted)
                .forEach((name, json) -> Scoreboards.RESET
                        .parseNamed(name, json)
                        .map(at -> new Scoreboards(List.of(), Map.of(Format.idIn(name), at)))
                        .filter(reset -> !counted.stream().allMatch(reset::counts))
                        .ifPresent(reset -> confine(name, reset)));
    }

    private void confine(String name, Scoreboards reset) {
        wanted.remove(name);
        wanted.replaceAll((other, json) -> Result.FORMAT
                .parseNamed(other, json)
                .filter(result -> !reset.counts(result))
                .map(result -> json.merge(Result.FORMAT.json(result.clear())))
                .orElse(json));
    }

    private static boolean isSound(String name, JsonObject json) {
        JsonValue version = json.get("version");
        if (version == null || !version.isNumber() || name.indexOf('.') < 1) {
            return false;
        }
        return Format.isNewer(json)
                || FORMATS.stream()
                        .allMatch(format -> !format.names(name)
                                || format.parseNamed(name, json).isPresent());
    }

    private static long time(JsonObject record) {
        return new Fields(record).wholeOrZero("at");
    }
}
