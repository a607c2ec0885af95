package fourinarow.play.study;

import java.util.Optional;

/** A study that one tab works on. It is saved with each change, and never over what another tab has written since. */
public final class OpenStudy {
    public enum Saving {
        DONE,
        /** Another tab had changed it, so this one goes on in a copy. */
        AS_COPY,
        /** Nothing was saved. */
        TOO_LARGE
    }

    private final Studies studies;
    /** Empty for a study from a link, until it is first changed. */
    private Optional<String> id;

    private String seen;

    public OpenStudy(Studies studies, Optional<String> id, Study study) {
        this.studies = studies;
        this.id = id;
        seen = stored().map(SavedStudy::text).orElseGet(() -> StudyText.of(study));
    }

    public Optional<String> id() {
        return id;
    }

    public Saving save(Study study) {
        String text = StudyText.of(study);
        if (text.equals(seen)) {
            return Saving.DONE;
        } else if (text.length() > Study.MOST_CHARACTERS
                || study.root().size() > Study.MOST_MOVES
                || study.root().depth() > Study.LONGEST_LINE) {
            return Saving.TOO_LARGE;
        }
        Optional<SavedStudy> before = stored();
        boolean crossed = before.filter(saved -> !saved.text().equals(seen)).isPresent();
        boolean copy = crossed
                || (id.isEmpty() && studies.hasNamesake(study))
                || before.filter(saved -> saved.copy()
                                && (study.name().isEmpty() || study.name().equals(saved.title())))
                        .isPresent();
        id = Optional.of(id.filter(own -> !crossed).orElseGet(studies.newId()));
        studies.put(SavedStudy.of(id.get(), studies.clock().getAsLong(), study, text, copy));
        seen = text;
        return crossed ? Saving.AS_COPY : Saving.DONE;
    }

    /** The study as another tab has left it, if one has changed it. */
    public Optional<Study> catchUp() {
        String text = stored().map(SavedStudy::text).orElse(seen);
        try {
            Optional<Study> changed = text.equals(seen) ? Optional.empty() : Optional.of(StudyReader.read(text));
            seen = text;
            return changed;
        } catch (Misreading unreadable) {
            // The next change here is then saved beside it.
            return Optional.empty();
        }
    }

    private Optional<SavedStudy> stored() {
        return id.flatMap(studies::find);
    }
}
