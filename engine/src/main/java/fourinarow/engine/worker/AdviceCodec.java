package fourinarow.engine.worker;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import java.util.Optional;

/** Writes the coach's advice as the words of a reply, and reads it back. */
final class AdviceCodec {
    private AdviceCodec() {}

    static String write(Hint hint) {
        return hint.column().number() + " "
                + hint.score().map(known -> Integer.toString(known.value())).orElse(Codec.NONE) + " "
                + write(hint.reason());
    }

    static Hint hint(Codec words, Position position) {
        return new Hint(
                words.columnWithRoom(position), words.optional(Codec::score), words.optional(AdviceCodec::reason));
    }

    static String write(Judgement judgement) {
        return judgement.best().value() + " " + judgement.played().value() + " " + (judgement.realChoice() ? 1 : 0);
    }

    static Judgement judgement(Codec words) {
        Judgement judgement = new Judgement(words.score(), words.score(), words.number(0, 1) == 1);
        words.check(judgement.played().compareTo(judgement.best()) <= 0);
        return judgement;
    }

    static String write(Explanation explanation) {
        return Codec.of(explanation.better()) + " " + write(explanation.reason()) + " "
                + explanation
                        .kind()
                        .map(kind -> Integer.toString(kind.ordinal()))
                        .orElse(Codec.NONE);
    }

    static Explanation explanation(Codec words) {
        return new Explanation(
                words.columns(),
                words.optional(AdviceCodec::reason),
                words.optional(word -> word.choice(ErrorKind.values())));
    }

    private static String write(Optional<Reason> proved) {
        return proved.map(reason -> reason.effect().ordinal() + " "
                        + reason.idea().ordinal() + " " + reason.side().ordinal() + " " + Codec.of(reason.moves()) + " "
                        + Codec.of(reason.threats()))
                .orElse(Codec.NONE);
    }

    private static Reason reason(Codec words) {
        Reason reason = new Reason(
                words.choice(Reason.Effect.values()),
                words.choice(Reason.Idea.values()),
                words.choice(Side.values()),
                words.cells(),
                words.cells());
        words.check(!reason.threats().isEmpty());
        return reason;
    }
}
