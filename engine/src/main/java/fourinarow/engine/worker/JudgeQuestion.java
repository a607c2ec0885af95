package fourinarow.engine.worker;

import fourinarow.engine.advice.Judgement;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** How good was the last move of this game? Empty if it is not known yet. */
public record JudgeQuestion(Replay game) implements ExactQuestion<Judgement> {
    @Override
    public String text() {
        return "judge " + game;
    }

    @Override
    public Optional<Optional<Judgement>> read(String reply) {
        return Codec.read(reply, words -> words.optional(AdviceCodec::judgement));
    }
}
