package fourinarow.engine.worker;

import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** May the last move of this game have cost chances? Far cheaper than a {@link ChancesQuestion}. Empty if it is not known yet. */
public record SuspectQuestion(Replay game) implements Question<Optional<Boolean>> {
    @Override
    public String text() {
        return "suspect " + game;
    }

    @Override
    public Optional<Optional<Boolean>> read(String reply) {
        return Codec.read(reply, words -> words.optional(word -> word.number(0, 1) == 1));
    }
}
