package fourinarow.play.match;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.game.Column;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.MoveQuestion;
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
public record MatchState(Match match, boolean paused, boolean hintAsked, Optional<Hint> hint) {
    public static MatchState of(Match match) {
        return new MatchState(match, false, false, Optional.empty());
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
        return new MatchState(match, pause, hintAsked, hint);
    }

    MatchState with(Match next) {
        return of(next).pause(paused);
    }

    public Optional<MoveQuestion> wantedMove() {
        return paused ? Optional.empty() : match.computersMove();
    }

    /** Plays the computer's disc, unless the game has moved on since the question was asked. */
    public MatchState reply(MoveQuestion question, Column column) {
        return wantedMove().equals(Optional.of(question)) ? with(match.play(column)) : this;
    }

    public boolean canHint() {
        return match.kind().level().isPresent() && match.awaitsPlayer();
    }

    /** Asks for a hint, or puts away the one that is showing. */
    public MatchState toggleHint() {
        return canHint() ? new MatchState(match, paused, hint.isEmpty(), Optional.empty()) : this;
    }

    public Optional<HintQuestion> wantedHint() {
        return hintAsked && hint.isEmpty() && !paused ? Optional.of(new HintQuestion(match.game())) : Optional.empty();
    }

    /** Only a hint that is seen counts as help. */
    public MatchState advise(HintQuestion question, Hint answer) {
        return wantedHint().equals(Optional.of(question))
                ? new MatchState(match.withHelp(), paused, true, Optional.of(answer))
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
