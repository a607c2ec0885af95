package fourinarow.play.answers;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.ChancesQuestion;
import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.engine.worker.LineQuestion;
import fourinarow.engine.worker.Question;
import fourinarow.engine.worker.SuspectQuestion;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.board.ProofLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The last move of a game, and what is known of it so far. An oversight is known without the engine.
 *
 * @param givenStart whether play began with discs on the board, so that there was no opening to remember
 */
public record JudgedMove(Replay game, Answers answers, Optional<Oversight> oversight, boolean givenStart) {
    public JudgedMove(Replay game, Answers answers) {
        this(game, answers, false);
    }

    public JudgedMove(Replay game, Answers answers, boolean givenStart) {
        this(game, answers, Oversight.of(game), givenStart);
    }

    public int number() {
        return game.length();
    }

    public Replay before() {
        return game.first(number() - 1);
    }

    public Move move() {
        return game.lastMove().orElseThrow();
    }

    public Side side() {
        return Side.toMoveAfter(number() - 1);
    }

    public JudgeQuestion howGood() {
        return new JudgeQuestion(game);
    }

    public WhyQuestion why() {
        return new WhyQuestion(game);
    }

    public LineQuestion bestPlay() {
        return new LineQuestion(game);
    }

    public ChancesQuestion weighing() {
        return new ChancesQuestion(game);
    }

    /** All that its {@link #kind} rests on. The list grows as answers call for more. */
    public List<Question<? extends Optional<?>>> questions() {
        List<Question<? extends Optional<?>>> questions = new ArrayList<>(List.of(howGood(), screening()));
        if (isSuspect()) {
            questions.add(weighing());
        }
        if (isError() || isUnsolved()) {
            questions.add(why());
        }
        return questions;
    }

    public Optional<Judgement> judgement() {
        return answers.to(howGood());
    }

    /** Whether it is judged, or never will be. */
    public boolean isSettled() {
        return judgement().isPresent() || isUnsolved();
    }

    /** Whether it is a move of another game, whose exact result is out of reach. */
    public boolean isUnsolved() {
        return !game.rules().isClassic() && answers.gaveUpOn(howGood());
    }

    public Optional<Explanation> explanation() {
        return answers.to(why());
    }

    /** Once {@link #weighing} is answered, which {@link #questions} asks only of a suspect move. */
    public Optional<Chances> chances() {
        return answers.to(weighing());
    }

    /** Its chances, if they are confirmed to have fallen. Only a suspect's count, so that every view finds the same falls. */
    public Optional<Chances> fall() {
        return chances().filter(known -> known.confirmed() && isSuspect());
    }

    /** Whether a second try must {@linkplain #keepsChances keep the chances}, since to keep the result is not enough. */
    public boolean restsOnChances() {
        return is(ErrorKind.CHANCES)
                || (fall().isPresent() && !changedResult() && !oversight.equals(Optional.of(Oversight.MISSED_WIN)));
    }

    /** Whether it is one of the columns that keep the chances, once {@link #weighing} is answered. */
    public Optional<Boolean> keepsChances() {
        return chances().map(known -> known.keepers().contains(move()));
    }

    /** Whether it puts an error right, once that is known. Where the error {@link #restsOnChances}, it must keep those. */
    public Optional<Boolean> mends(boolean chances) {
        if (isProvedError()) {
            return Optional.of(false);
        }
        boolean known = isUnsolved()
                ? answers.next(List.of(why())).isEmpty()
                : judgement().isPresent();
        return chances ? keepsChances() : Optional.of(true).filter(any -> known);
    }

    /** What is proved about it. An error that rests on chances alone has nothing. */
    public Optional<Reason> reason() {
        return explanation()
                .flatMap(known ->
                        fall().isEmpty() || isProvedWrong(known) ? known.reason() : fall().flatMap(Chances::tactic));
    }

    /** Empty if it is no error, and until the answers settle the kind: it never changes. */
    public Optional<ErrorKind> kind() {
        return oversight
                .map(any -> ErrorKind.OVERSIGHT)
                .or(() -> explanation().filter(any -> isError()).flatMap(this::kind));
    }

    public boolean is(ErrorKind kind) {
        return kind().equals(Optional.of(kind));
    }

    /** How hard its reason is to see. A threat that is given up is plain to see, but what that costs is not. */
    public int effort() {
        return reason().map(reason -> reason.effect() == Reason.Effect.GIVES_UP
                        ? Proof.PLAIN
                        : reason.proof().effort())
                .orElse(Integer.MAX_VALUE);
    }

    public List<Move> better() {
        return explanation().map(Explanation::better).orElse(List.of());
    }

    /** Whether it is known to be a mistake or a blunder. */
    public boolean changedResult() {
        return judgement().filter(known -> !known.verdict().keepsResult()).isPresent();
    }

    public boolean isError() {
        return isProvedError() || fall().isPresent();
    }

    /** Whether its reason is the better move, which the player may still want to find. */
    public boolean missedAChance() {
        return reason().filter(reason -> reason.effect() == Reason.Effect.MISSES)
                .isPresent();
    }

    /** Its reason played out, unless that never comes about; or else best play, once {@link #bestPlay} is answered. */
    public Optional<Replay> line() {
        return reason().filter(reason -> reason.effect() != Reason.Effect.STOPS)
                .map(reason -> ProofLine.of(game, reason))
                .or(() -> answers.to(bestPlay()));
    }

    /** How the game ends with best play after this move. */
    public Optional<Outcome> forecast() {
        return judgement().map(known -> known.played().outcome(before().board()));
    }

    /** With no exact result, a tactic that it passes up or allows is proof enough. */
    private boolean isProvedError() {
        return oversight.isPresent()
                || changedResult()
                || (isUnsolved() && explanation().flatMap(Explanation::kind).equals(Optional.of(ErrorKind.TACTIC)));
    }

    private Optional<ErrorKind> kind(Explanation explanation) {
        if (isProvedWrong(explanation)) {
            return explanation.kind();
        } else if (fall().isPresent()) {
            return Optional.of(fall().get().tactic().isPresent() ? ErrorKind.TACTIC : ErrorKind.CHANCES);
        }
        boolean mayYetFall = answers.next(isSuspect() ? List.of(weighing()) : List.of(screening()))
                .isPresent();
        return explanation.kind().filter(kind -> !mayYetFall).map(kind -> givenStart ? ErrorKind.DEEP : kind);
    }

    private static boolean isProvedWrong(Explanation explanation) {
        return explanation
                .kind()
                .filter(kind -> kind.compareTo(ErrorKind.PLAN) <= 0)
                .isPresent();
    }

    private SuspectQuestion screening() {
        return new SuspectQuestion(game);
    }

    private boolean isSuspect() {
        return answers.to(screening()).orElse(false);
    }
}
