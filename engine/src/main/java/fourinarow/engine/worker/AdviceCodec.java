package fourinarow.engine.worker;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
import java.util.Optional;

/** Writes the coach's advice as the words of a reply, and reads it back. */
final class AdviceCodec {
    private AdviceCodec() {}

    static String write(Hint hint) {
        return hint.move().toString() + " "
                + hint.score().map(Codec::of).orElse(Codec.NONE) + " "
                + write(hint.reason());
    }

    static Hint hint(Codec words, Board board) {
        return new Hint(words.legalMove(board), words.optional(Codec::forecast), reason(words, board.rules()));
    }

    static String write(Judgement judgement) {
        return Codec.of(judgement.best()) + " " + Codec.of(judgement.played()) + " " + (judgement.realChoice() ? 1 : 0);
    }

    static Judgement judgement(Codec words) {
        Judgement judgement = new Judgement(words.forecast(), words.forecast(), words.number(0, 1) == 1);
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

    static Explanation explanation(Codec words, Rules rules) {
        return new Explanation(
                words.moves(rules),
                reason(words, rules),
                words.optional(word -> word.choice(ErrorKind.values())),
                words.number(0, 1) == 1);
    }

    static String write(Optional<Reason> proved) {
        return proved.map(reason -> reason.effect().ordinal() + " " + write(reason.proof()))
                .orElse(Codec.NONE);
    }

    static Optional<Reason> reason(Codec words, Rules rules) {
        return words.optional(known -> new Reason(known.choice(Reason.Effect.values()), proof(known, rules)));
    }

    private static String write(Proof proof) {
        return proof.idea().ordinal() + " " + proof.side().ordinal() + " " + Codec.of(proof.moves()) + " "
                + Codec.of(proof.threats()) + " " + Codec.of(proof.wins()) + " " + proof.effort() + " "
                + proof.plan().map(AdviceCodec::write).orElse(Codec.NONE);
    }

    private static Proof proof(Codec words, Rules rules) {
        Proof proof = new Proof(
                words.choice(Proof.Idea.values()),
                words.choice(Side.values()),
                words.moves(rules),
                words.holes(rules),
                words.moves(rules),
                words.number(0, Codec.MOST),
                words.optional(known -> plan(known, rules)));
        words.check(proof.threats().isEmpty() == (proof.idea() == Proof.Idea.SHUT_OUT));
        return proof;
    }

    private static String write(Plan plan) {
        return Codec.of(plan.claimed()) + " " + Codec.of(plan.twins()) + " "
                + plan.line().map(line -> Codec.of(line.holes())).orElse(Codec.NONE);
    }

    private static Plan plan(Codec words, Rules rules) {
        Plan plan = new Plan(
                words.holes(rules), words.holes(rules), words.optional(word -> new WinningLine(word.holes(rules))));
        words.check(plan.twins().size() % 2 == 0);
        return plan;
    }
}
