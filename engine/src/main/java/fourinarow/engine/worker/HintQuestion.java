package fourinarow.engine.worker;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** Where should the side to move play, and why? */
public record HintQuestion(Replay game) implements Question<Hint> {
    @Override
    public String text() {
        return "hint " + game;
    }

    @Override
    public Optional<Hint> read(String reply) {
        return Codec.read(reply, words -> AdviceCodec.hint(words, game.board()));
    }
}
