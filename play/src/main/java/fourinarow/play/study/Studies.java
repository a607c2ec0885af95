package fourinarow.play.study;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** The studies of this browser, with and without names. None is ever removed but by the player. */
public record Studies(Store store, LongSupplier clock, Supplier<String> newId) {
    /** The query of the link that leads back to the board in hand. */
    public static final Format<String> IN_HAND = new Format<>(
            "in-hand", query -> new JsonObject().add("query", query), (id, fields) -> fields.text("query"));

    private static final String LAST = "last";

    public Optional<SavedStudy> find(String id) {
        return store.read(SavedStudy.FORMAT, id);
    }

    /** The one last changed comes first. */
    public List<SavedStudy> all() {
        List<SavedStudy> all = store.all(SavedStudy.FORMAT);
        all.sort((a, b) -> Long.compare(b.at(), a.at()));
        return all;
    }

    /** Saves a study that has come from elsewhere, unless the very same is here, and returns its id. */
    public String add(Study study) {
        String text = StudyText.of(study);
        return all().stream()
                .filter(saved -> saved.text().equals(text))
                .findFirst()
                .orElseGet(() -> put(SavedStudy.of(newId.get(), clock.getAsLong(), study, text, hasNamesake(study))))
                .id();
    }

    boolean hasNamesake(Study study) {
        return all().stream().anyMatch(saved -> saved.named() && saved.title().equals(study.name()));
    }

    public SavedStudy put(SavedStudy saved) {
        store.write(SavedStudy.FORMAT, saved.id(), saved);
        return saved;
    }

    public void delete(String id) {
        store.remove(SavedStudy.FORMAT, id);
    }

    public Optional<String> inHand() {
        return store.read(IN_HAND, LAST);
    }

    public void hold(String query) {
        store.write(IN_HAND, LAST, query);
    }
}
