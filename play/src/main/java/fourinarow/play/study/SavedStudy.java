package fourinarow.play.study;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.rules.Replay;
import fourinarow.play.save.Format;
import java.util.ArrayList;
import java.util.List;

/**
 * A study as it is stored: its text, and what a list shows without reading that.
 *
 * @param title its name, or else its first moves
 * @param copy whether it stands beside another version of itself, so that neither was lost
 */
public record SavedStudy(String id, long at, String text, String title, boolean named, int moves, boolean copy) {
    public static final Format<SavedStudy> FORMAT = new Format<>(
            "study",
            saved -> new JsonObject()
                    .add("at", saved.at)
                    .add("title", saved.title)
                    .add("named", saved.named)
                    .add("size", saved.moves)
                    .add("copy", saved.copy)
                    .add("text", saved.text),
            (id, fields) -> new SavedStudy(
                    id,
                    fields.time("at"),
                    fields.text("text"),
                    fields.text("title"),
                    fields.isSet("named"),
                    fields.count("size"),
                    fields.isSet("copy")));

    private static final int MOVES_IN_TITLE = 8;

    static SavedStudy of(String id, long at, Study study, String text, boolean copy) {
        boolean named = !study.name().isEmpty();
        return new SavedStudy(
                id,
                at,
                text,
                named ? study.name() : firstMoves(study),
                named,
                study.root().size(),
                copy);
    }

    /** Under an id that follows from its text, so that restoring the same backup again adds nothing. */
    public SavedStudy asCopy() {
        return new SavedStudy(id + "-" + Integer.toHexString(text.hashCode()), at, text, title, named, moves, true);
    }

    private static String firstMoves(Study study) {
        Replay end = study.root().end();
        List<String> words = new ArrayList<>(
                end.rules().isClassic() ? List.of() : List.of(end.rules().toString()));
        for (int move = study.start().discs() + 1; move <= end.length() && words.size() < MOVES_IN_TITLE; move++) {
            words.add(StudyText.move(end.first(move)));
        }
        return String.join(" ", words);
    }
}
