package fourinarow.play.progress;

import fourinarow.engine.advice.ErrorKind;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Which item of a list comes up most often. */
final class Commonest {
    private Commonest() {}

    /** Of several, the first. */
    static <T> Optional<T> of(List<T> items) {
        Optional<T> found = Optional.empty();
        int most = 0;
        for (T item : items) {
            int times = Collections.frequency(items, item);
            if (times > most) {
                found = Optional.of(item);
                most = times;
            }
        }
        return found;
    }

    /** Of several, the easiest to avoid. */
    static Optional<ErrorKind> kind(Collection<ErrorKind> kinds) {
        List<ErrorKind> easiestFirst = new ArrayList<>(kinds);
        easiestFirst.sort(ErrorKind::compareTo);
        return of(easiestFirst);
    }
}
