package fourinarow.engine.worker;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** What did the last move of this game do to its side's chances? Empty if it is not known yet. */
public record ChancesQuestion(Replay game) implements Question<Optional<Chances>> {
    @Override
    public String text() {
        return "chances " + game;
    }

    @Override
    public Optional<Optional<Chances>> read(String reply) {
        return Codec.read(
                reply, words -> words.optional(known -> ChancesCodec.chances(known, game.first(game.length() - 1))));
    }
}
