package fourinarow.play.puzzle;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.ChancesQuestion;
import fourinarow.engine.worker.LineQuestion;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The state of the puzzle screen: what the player has done. All else follows from the engine's answers. A gesture that
 * makes no sense at the moment changes nothing.
 *
 * @param turn the game when the player last had the move
 * @param game the same with their move, once it is made
 * @param asked whether they have asked for this turn's hint
 */
public record Attempt(Puzzle puzzle, Answers answers, Replay turn, Replay game, boolean asked) {
    public enum Stage {
        CHOOSING,
        CHECKING,
        /** The engine has given up on this device, which is not held against the player. */
        TOO_DEEP,
        /** The move was right, and the computer is to reply. */
        DEFENDING,
        /** The move wins too, but not as soon as the puzzle asks. */
        SLOWER,
        WRONG,
        SOLVED
    }

    public static Attempt at(Puzzle puzzle) {
        Replay start = puzzle.game();
        return new Attempt(puzzle, new Answers(), start, start, false);
    }

    public Stage stage() {
        if (game.equals(turn)) {
            return Stage.CHOOSING;
        } else if (game.outcome().equals(Optional.of(Outcome.winFor(turn.board().toMove())))) {
            return Stage.SOLVED;
        }
        if (puzzle.theme() == Theme.MISSED_BLOCK) {
            return move().oversight().isPresent() ? Stage.WRONG : Stage.SOLVED;
        } else if (isAboutChances()) {
            return move().mends(true)
                    .map(right -> right ? Stage.SOLVED : Stage.WRONG)
                    .orElse(answers.gaveUpOn(move().weighing()) ? Stage.TOO_DEEP : Stage.CHECKING);
        }
        return move().judgement()
                .map(judgement -> after(judgement.verdict()))
                .or(() -> move().oversight().filter(any -> move().isSettled()).map(any -> Stage.WRONG))
                .orElse(answers.gaveUpOn(move().howGood()) ? Stage.TOO_DEEP : Stage.CHECKING);
    }

    private Stage after(Verdict verdict) {
        if (!verdict.keepsResult()) {
            return Stage.WRONG;
        } else if (puzzle.theme() == Theme.PLAY_OUT) {
            return move().isError() ? Stage.SLOWER : defending();
        } else if (puzzle.theme().winIn() == 0) {
            return move().isError() ? Stage.WRONG : Stage.SOLVED;
        } else if (verdict == Verdict.INEXACT) {
            return Stage.SLOWER;
        }
        return defending();
    }

    /** The player's move, where its chances are what made it right or wrong. */
    Optional<JudgedMove> weighed() {
        return isAboutChances() && stage() != Stage.CHOOSING
                ? Optional.of(move()).filter(move -> move.chances().isPresent() && !move.changedResult())
                : Optional.empty();
    }

    private boolean isAboutChances() {
        return puzzle.theme() == Theme.MISSED_CHANCES;
    }

    private Stage defending() {
        return answers.gaveUpOn(bestPlay()) ? Stage.TOO_DEEP : Stage.DEFENDING;
    }

    /** The player's move, once it is made. */
    public JudgedMove move() {
        return new JudgedMove(game, answers);
    }

    /** The player's discs that a "win in N" still needs. */
    public int discsToGo() {
        return puzzle.theme().winIn() - (turn.length() - puzzle.game().length()) / 2;
    }

    /** A best move and its reason, once they have been asked for and are known. */
    public Optional<Hint> hint() {
        return hinted().filter(move ->
                        answers.next(List.of(move.why(), move.howGood())).isEmpty())
                .map(move -> isAboutChances()
                        ? new Hint(
                                move.move(),
                                Optional.empty(),
                                move.reason().filter(reason -> !reason.effect().followsMove()))
                        : new Hint(move.move(), move.judgement().map(Judgement::best), move.reason()));
    }

    private Optional<JudgedMove> hinted() {
        if (stage() != Stage.CHOOSING || !asked) {
            return Optional.empty();
        }
        Optional<Move> column = isAboutChances()
                ? answers.to(anyWeighing()).map(Chances::move)
                : answers.to(bestPlay()).map(line -> line.move(turn.length()));
        return column.map(best -> new JudgedMove(turn.play(best), answers));
    }

    public boolean hasNoHint() {
        return asked && answers.gaveUpOn(hintQuestion());
    }

    /** Why the move is wrong. Never what it missed: that is the solution, which the player may still want to find. */
    public Optional<Reason> harm() {
        return stage() == Stage.WRONG
                ? move().reason().filter(reason -> reason.effect() != Effect.MISSES)
                : Optional.empty();
    }

    /** Why the move solves the puzzle. One that is not the best may be explained by what it lacks, which is no praise. */
    Optional<Reason> merit() {
        boolean explained = stage() == Stage.SOLVED && puzzle.theme() != Theme.MISSED_BLOCK;
        return explained
                ? move().reason().filter(reason -> reason.effect() == Effect.MAKES || reason.effect() == Effect.STOPS)
                : Optional.empty();
    }

    /** Whether the player has had help with the puzzle as it stands, or has gone wrong. */
    boolean isSlip() {
        return asked || stage() == Stage.WRONG;
    }

    public boolean canRetry() {
        return stage() == Stage.WRONG || stage() == Stage.SLOWER || stage() == Stage.TOO_DEEP;
    }

    public Attempt drop(Move column) {
        boolean allowed = stage() == Stage.CHOOSING && turn.board().canPlay(column);
        return allowed ? new Attempt(puzzle, answers, turn, turn.play(column), false) : this;
    }

    /** Asks for a hint. */
    public Attempt ask() {
        return stage() == Stage.CHOOSING ? new Attempt(puzzle, answers, turn, game, true) : this;
    }

    /** Takes back the last move, and keeps the right ones before it. */
    public Attempt retry() {
        return canRetry() ? turnAt(turn) : this;
    }

    /** The attempt after the computer's defence, if that is due. */
    public Optional<Attempt> next() {
        return stage() == Stage.DEFENDING
                ? answers.to(bestPlay()).map(line -> turnAt(line.first(game.length() + 1)))
                : Optional.empty();
    }

    /** Most urgent first. */
    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>();
        Stage stage = stage();
        if (stage == Stage.CHECKING) {
            wanted.addAll(isAboutChances() ? List.of(move().howGood(), move().weighing()) : List.of(move().howGood()));
        } else if (canRetry() || (stage == Stage.SOLVED && !game.board().isOver())) {
            wanted.addAll(List.of(move().howGood(), move().why()));
        }
        if (stage == Stage.DEFENDING || needsRefutation()) {
            wanted.add(bestPlay());
        } else if (asked) {
            wanted.add(hintQuestion());
        }
        hinted().ifPresent(hint -> wanted.addAll(List.of(hint.why(), hint.howGood())));
        return wanted;
    }

    /** Best play after a wrong move that has no reason to show. */
    Optional<Replay> refutation() {
        return needsRefutation() ? answers.to(bestPlay()) : Optional.empty();
    }

    private boolean needsRefutation() {
        return stage() == Stage.WRONG
                && !isAboutChances()
                && harm().isEmpty()
                && (move().explanation().isPresent() || answers.gaveUpOn(move().why()));
    }

    private Question<? extends Optional<?>> hintQuestion() {
        return isAboutChances() ? anyWeighing() : bestPlay();
    }

    /** Whichever column is weighed, the answer names one that keeps the chances. */
    private ChancesQuestion anyWeighing() {
        return new ChancesQuestion(turn.play(turn.board().legalMoves().get(0)));
    }

    private LineQuestion bestPlay() {
        return new LineQuestion(game);
    }

    private Attempt turnAt(Replay next) {
        return new Attempt(puzzle, answers, next, next, false);
    }
}
