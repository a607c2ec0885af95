package fourinarow.engine.worker;

import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** One that only the solver can answer. In any game but the classic one, what is out of reach may stay so for hours. */
public interface ExactQuestion<A> extends Question<Optional<A>> {
    Replay game();

    @Override
    default int tries() {
        return game().rules().isClassic() ? TRIES : 1;
    }
}
