package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A hint: where to look, then the column, and then why. */
public final class HintSteps {
    private HintSteps() {}

    public static List<Step> of(Replay game, Hint hint) {
        List<Step> steps = new ArrayList<>(List.of(nudge(game, hint)));
        steps.addAll(column(game, hint));
        return steps;
    }

    /** A mark on the move, and its reason or else its result. A pop would move the discs, so no line with one is played out. */
    public static List<Step> column(Replay game, Hint hint) {
        Replay moved = game.play(hint.move());
        List<Step> reasoned =
                reason(hint).map(reason -> ReasonSteps.ofAdvice(moved, reason)).orElse(List.of());
        List<Step> still = reasoned.stream()
                .filter(step -> step.scene().game().equals(game))
                .toList();
        if (still.equals(reasoned)
                && reason(hint)
                        .filter(reason -> reason.effect() == Reason.Effect.MAKES)
                        .isPresent()) {
            return reasoned;
        }
        Scene marked = new Storyboard(game).markLast(moved, Mark.Kind.BEST).scene();
        return List.of(new Step(still.isEmpty() ? marked : still.get(0).scene(), summary(game, hint)));
    }

    /** The column, with its reason or else its result, in a sentence or two. */
    public static Message summary(Replay game, Hint hint) {
        Move column = hint.move();
        Board position = game.board();
        if (column.equals(Move.DRAW)) {
            return say("pop.draw-best").with("exact", hint.score().isPresent());
        } else if (reason(hint).isEmpty()) {
            return hint.score()
                    .map(score -> CoachWords.result(column, score, position))
                    .orElse(say("coach.looks-good").with("column", column));
        }
        Message lost = hint.score()
                .filter(score -> score.isLoss() && reason(hint).get().effect() == Reason.Effect.STOPS)
                .map(score -> say("hint.still-lost")
                        .with("other", BoardWords.side(position.toMove().other())))
                .orElse(Message.NONE);
        return ReasonWords.of(game.play(column), reason(hint).get()).then(lost);
    }

    /** Rings on the discs of the lines that matter, or else on the cells of three columns. */
    private static Step nudge(Replay game, Hint hint) {
        Board position = game.board();
        List<Hole> cells = new ArrayList<>();
        reason(hint)
                .ifPresent(reason ->
                        ProofLine.lines(game.play(hint.move()), reason).forEach(line -> cells.addAll(line.holes())));
        cells.removeIf(cell -> position.at(cell).isEmpty());
        List<Move> region = around(hint.move(), game.rules());
        boolean onDiscs = !cells.isEmpty();
        if (!onDiscs) {
            region.forEach(column -> position.landing(column.column()).ifPresent(cells::add));
        }
        List<Mark> rings = cells.stream()
                .distinct()
                .map(cell -> new Mark(cell, Mark.Kind.LOOK))
                .toList();
        Message where = reason(hint)
                .map(reason -> lookFor(hint.move(), reason, game.rules()))
                .orElse(
                        hint.move().isDrop()
                                ? say("hint.region")
                                        .with("columns", region)
                                        .with("exact", hint.score().isPresent())
                                : say("pop.hint").with("full", position.isFull()));
        return new Step(new Scene(game, rings, List.of(), List.of(), onDiscs, 0), where);
    }

    private static Message lookFor(Move move, Reason reason, Rules rules) {
        Proof proof = reason.proof();
        return switch (reason.effect()) {
            case CANNOT_STOP -> say("hint.lost");
            case STOPS ->
                say("hint.danger")
                        .with("idea", proof.idea())
                        .with("owner", BoardWords.side(proof.side()))
                        .with("line", BoardWords.line(rules));
            default ->
                move.isPop()
                        ? say("pop.hint-chance")
                                .with("now", proof.moves().isEmpty())
                                .with("line", BoardWords.line(rules))
                        : say("hint.chance").with("idea", proof.idea()).with("line", BoardWords.line(rules));
        };
    }

    /** The left, middle or right three columns. None for a move that is no drop. */
    private static List<Move> around(Move move, Rules rules) {
        int middle = (rules.width() - 3) / 2;
        int first = move.column() < middle ? 0 : move.column() > middle + 2 ? rules.width() - 3 : middle;
        return move.isDrop() ? List.of(Move.drop(first), Move.drop(first + 1), Move.drop(first + 2)) : List.of();
    }

    /** That a guess loses does not prove that the game is lost. */
    private static Optional<Reason> reason(Hint hint) {
        return hint.reason().filter(reason -> hint.score().isPresent() || reason.effect() != Reason.Effect.CANNOT_STOP);
    }
}
