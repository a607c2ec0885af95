package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;

/** A hint: where to look, then the column, and then why. */
public final class HintSteps {
    private HintSteps() {}

    public static List<Step> of(Game game, Hint hint) {
        List<Step> steps = new ArrayList<>(List.of(nudge(game, hint)));
        steps.addAll(column(game, hint));
        return steps;
    }

    /** A tick where the disc would land, and its reason or else its result. */
    public static List<Step> column(Game game, Hint hint) {
        Game moved = game.play(hint.column());
        return hint.reason()
                .filter(reason -> reason.effect() == Reason.Effect.MAKES)
                .map(reason -> ReasonSteps.ofAdvice(moved, reason))
                .orElseGet(() -> List.of(new Step(
                        hint.reason()
                                .map(reason -> ReasonSteps.ofAdvice(moved, reason)
                                        .get(0)
                                        .scene())
                                .orElse(new Storyboard(game)
                                        .mark(moved.latest().orElseThrow(), Mark.Kind.BEST)
                                        .scene()),
                        summary(game, hint))));
    }

    /** The column, with its reason or else its result, in a sentence or two. */
    public static Message summary(Game game, Hint hint) {
        Column column = hint.column();
        Position position = game.position();
        if (hint.reason().isEmpty()) {
            return hint.score()
                    .map(score -> CoachWords.result(column, score, position))
                    .orElse(say("coach.looks-good").with("column", column));
        }
        Message lost = hint.score()
                .filter(score -> score.isLoss() && hint.reason().get().effect() == Reason.Effect.STOPS)
                .map(score -> say("hint.still-lost")
                        .with("other", BoardWords.side(position.toMove().other())))
                .orElse(Message.NONE);
        return ReasonWords.of(game.play(column), hint.reason().get()).then(lost);
    }

    /** Rings on the discs of the lines that matter, or else on the cells of three columns. */
    private static Step nudge(Game game, Hint hint) {
        Position position = game.position();
        List<Cell> cells = new ArrayList<>();
        hint.reason()
                .ifPresent(reason ->
                        ProofLine.lines(game.play(hint.column()), reason).forEach(line -> cells.addAll(line.cells())));
        cells.removeIf(cell -> position.at(cell).isEmpty());
        boolean onDiscs = !cells.isEmpty();
        if (!onDiscs) {
            around(hint.column()).forEach(column -> position.landing(column).ifPresent(cells::add));
        }
        List<Mark> rings = cells.stream()
                .distinct()
                .map(cell -> new Mark(cell, Mark.Kind.LOOK))
                .toList();
        Message where =
                hint.reason().map(HintSteps::lookFor).orElse(say("hint.region").with("columns", around(hint.column())));
        return new Step(new Scene(game, rings, List.of(), List.of(), onDiscs, 0), where);
    }

    private static Message lookFor(Reason reason) {
        Proof proof = reason.proof();
        return switch (reason.effect()) {
            case CANNOT_STOP -> say("hint.lost");
            case STOPS -> say("hint.danger").with("idea", proof.idea()).with("owner", BoardWords.side(proof.side()));
            default -> say("hint.chance").with("idea", proof.idea());
        };
    }

    /** The left, middle or right three columns. */
    private static List<Column> around(Column column) {
        int first = column.index() < 2 ? 0 : column.index() > 4 ? 4 : 2;
        return Column.ALL.subList(first, first + 3);
    }
}
