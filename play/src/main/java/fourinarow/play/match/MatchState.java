package fourinarow.play.match;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.game.Column;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.coach.HintStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The state of the playing screen. A gesture that makes no sense at the moment changes nothing.
 *
 * @param hintStep how much of a hint the player wants for this position
 */
public record MatchState(Match match, boolean paused, HintStep hintStep, Optional<Hint> hint) {
    public static MatchState of(Match match) {
        return new MatchState(match, false, HintStep.NONE, Optional.empty());
    }

    public MatchState drop(Column column) {
        boolean allowed =
                !paused && match.awaitsPlayer() && match.game().position().canPlay(column);
        return allowed ? with(match.play(column)) : this;
    }

    public MatchState undo() {
        return match.canUndo() ? with(match.undo()) : this;
    }

    MatchState pause(boolean pause) {
        return new MatchState(match, pause, hintStep, hint);
    }

    MatchState with(Match next) {
        return of(next).pause(paused);
    }

    public Optional<MoveQuestion> wantedMove() {
        return paused ? Optional.empty() : match.computersMove();
    }

    /** Plays the computer's disc, unless the game has moved on since the question was asked. */
    public MatchState reply(MoveQuestion question, Choice choice) {
        return wantedMove().equals(Optional.of(question)) ? with(match.play(choice)) : this;
    }

    public boolean canHint() {
        return match.players().computer().isPresent() && match.awaitsPlayer();
    }

    /** Asks where to look, then for the column, and then puts the hint away. */
    public MatchState nextHint() {
        if (!canHint() || isWaitingForHint()) {
            return this;
        }
        return new MatchState(match, paused, hintStep.next(), hint.filter(shown -> hintStep != HintStep.COLUMN));
    }

    public boolean isWaitingForHint() {
        return hintStep != HintStep.NONE && hint.isEmpty();
    }

    public Optional<HintQuestion> wantedHint() {
        return isWaitingForHint() && !paused ? Optional.of(new HintQuestion(match.game())) : Optional.empty();
    }

    /** Only a hint that is seen counts as help. */
    public MatchState advise(HintQuestion question, Hint answer) {
        return wantedHint().equals(Optional.of(question))
                ? new MatchState(match.withHelp(), paused, hintStep, Optional.of(answer))
                : this;
    }

    public Scene scene() {
        if (hint.isPresent()) {
            return hintStep.scene(match.game(), hint.get());
        }
        List<Mark> marks = new ArrayList<>();
        match.dangers().forEach(cell -> marks.add(new Mark(cell, Mark.Kind.DANGER)));
        return Scene.of(match.game()).with(marks);
    }
}
