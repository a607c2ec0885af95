package fourinarow.play.match;

import fourinarow.engine.ask.Hint;
import fourinarow.engine.ask.HintQuestion;
import fourinarow.engine.ask.MoveQuestion;
import fourinarow.engine.game.Column;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.board.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The state of the playing screen. A gesture that makes no sense at the moment changes nothing.
 *
 * @param hintAsked whether the player wants a hint for this position
 */
public record Table(Match match, boolean paused, boolean hintAsked, Optional<Hint> hint) {
    public static Table of(Match match) {
        return new Table(match, false, false, Optional.empty());
    }

    public Table drop(Column column) {
        boolean allowed =
                !paused && match.awaitsPlayer() && match.game().position().canPlay(column);
        return allowed ? with(match.play(column)) : this;
    }

    public Table undo() {
        return match.canUndo() ? with(match.undo()) : this;
    }

    Table pause(boolean pause) {
        return new Table(match, pause, hintAsked, hint);
    }

    Table with(Match next) {
        return of(next).pause(paused);
    }

    public Optional<MoveQuestion> wantedMove() {
        return paused ? Optional.empty() : match.computersMove();
    }

    /** Plays the computer's disc, unless the game has moved on since the question was asked. */
    public Table reply(MoveQuestion question, Column column) {
        return wantedMove().equals(Optional.of(question)) ? with(match.play(column)) : this;
    }

    public boolean canHint() {
        return match.kind().level().isPresent() && match.awaitsPlayer();
    }

    /** Asks for a hint, or puts away the one that is showing. */
    public Table toggleHint() {
        return canHint() ? new Table(match, paused, hint.isEmpty(), Optional.empty()) : this;
    }

    public Optional<HintQuestion> wantedHint() {
        return hintAsked && hint.isEmpty() && !paused ? Optional.of(new HintQuestion(match.game())) : Optional.empty();
    }

    /** Only a hint that is seen counts as help. */
    public Table advise(HintQuestion question, Hint answer) {
        return wantedHint().equals(Optional.of(question))
                ? new Table(match.withHelp(), paused, true, Optional.of(answer))
                : this;
    }

    public Scene scene() {
        if (hint.isPresent()) {
            return ReasonScene.hint(match.game(), hint.get());
        }
        List<Mark> marks = new ArrayList<>();
        match.dangers().forEach(cell -> marks.add(new Mark(cell, Mark.Kind.DANGER)));
        return Scene.of(match.game()).with(marks);
    }
}
