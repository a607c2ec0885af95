package fourinarow.engine.worker;

import fourinarow.engine.game.Game;
import java.util.Optional;

/** May the last move of this game have cost chances? Far cheaper than a {@link ChancesQuestion}. */
public record SuspectQuestion(Game game) implements Question<Optional<Boolean>> {
    @Override
    public String text() {
        return "suspect " + game;
    }

    @Override
    public Optional<Optional<Boolean>> read(String reply) {
        return Codec.read(reply, words -> Optional.of(words.number(0, 1) == 1));
    }
}
