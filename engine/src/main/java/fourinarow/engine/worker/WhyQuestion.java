package fourinarow.engine.worker;

import fourinarow.engine.advice.Explanation;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** Why was the last move good or bad, and what was better? Dearer than judging it. Empty if it is not known yet. */
public record WhyQuestion(Replay game) implements Question<Optional<Explanation>> {
    @Override
    public String text() {
        return "why " + game;
    }

    @Override
    public Optional<Optional<Explanation>> read(String reply) {
        return Codec.read(reply, words -> words.optional(known -> AdviceCodec.explanation(known, game.rules())));
    }
}
