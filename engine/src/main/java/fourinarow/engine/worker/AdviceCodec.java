package fourinarow.engine.worker;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Line;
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
                        .orElse(Codec.NONE) + " "
                + (explanation.hardToFind() ? 1 : 0);
    }

    static Explanation explanation(Codec words) {
        return new Explanation(
                words.columns(),
                words.optional(AdviceCodec::reason),
                words.optional(word -> word.choice(ErrorKind.values())),
                words.number(0, 1) == 1);
    }

    static String write(Optional<Reason> proved) {
        return proved.map(reason -> reason.effect().ordinal() + " " + write(reason.proof()))
                .orElse(Codec.NONE);
    }

    static Reason reason(Codec words) {
        return new Reason(words.choice(Reason.Effect.values()), proof(words));
    }

    private static String write(Proof proof) {
        return proof.idea().ordinal() + " " + proof.side().ordinal() + " " + Codec.of(proof.moves()) + " "
                + Codec.of(proof.threats()) + " " + proof.effort() + " "
                + proof.plan().map(AdviceCodec::write).orElse(Codec.NONE);
    }

    private static Proof proof(Codec words) {
        Proof proof = new Proof(
                words.choice(Proof.Idea.values()),
                words.choice(Side.values()),
                words.cells(),
                words.cells(),
                words.number(0, Position.CELLS),
                words.optional(AdviceCodec::plan));
        words.check(proof.threats().isEmpty() == (proof.idea() == Proof.Idea.SHUT_OUT));
        return proof;
    }

    private static String write(Plan plan) {
        return Codec.of(plan.claimed()) + " " + Codec.of(plan.twins()) + " "
                + plan.line().map(line -> Codec.of(line.cells())).orElse(Codec.NONE);
    }

    private static Plan plan(Codec words) {
        Plan plan = new Plan(words.cells(), words.cells(), words.optional(word -> new Line(word.cells())));
        words.check(plan.twins().size() % 2 == 0);
        return plan;
    }
}
