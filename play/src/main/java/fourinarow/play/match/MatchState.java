package fourinarow.play.match;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.coach.HintSteps;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The state of the playing screen. A gesture that makes no sense at the moment changes nothing.
 *
 * @param wantsHint whether the player has asked for a hint in this position
 */
public record MatchState(Match match, boolean paused, boolean wantsHint, Optional<Hint> hint) {
    public static MatchState of(Match match) {
        return new MatchState(match, false, false, Optional.empty());
    }

    public MatchState drop(Move column) {
        boolean allowed =
                !paused && match.awaitsPlayer() && match.game().board().canPlay(column);
        return allowed ? with(match.play(column)) : this;
    }

    public MatchState undo() {
        return match.canUndo() ? with(match.undo()) : this;
    }

    MatchState pause(boolean pause) {
        return new MatchState(match, pause, wantsHint, hint);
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

    /** Asks for a hint, or puts it away. */
    public MatchState toggleHint() {
        return canHint() && !isWaitingForHint() ? new MatchState(match, paused, !wantsHint, Optional.empty()) : this;
    }

    public boolean isWaitingForHint() {
        return wantsHint && hint.isEmpty();
    }

    public Optional<HintQuestion> wantedHint() {
        return isWaitingForHint() && !paused ? Optional.of(new HintQuestion(match.game())) : Optional.empty();
    }

    /** Only a hint that is seen counts as help. */
    public MatchState advise(HintQuestion question, Hint answer) {
        return wantedHint().equals(Optional.of(question))
                ? new MatchState(match.withHelp(), paused, wantsHint, Optional.of(answer))
                : this;
    }

    /** The hint, or else the board as it is. */
    public List<Step> steps() {
        List<Mark> marks = new ArrayList<>();
        match.dangers().forEach(cell -> marks.add(new Mark(cell, Mark.Kind.DANGER)));
        return hint.map(known -> HintSteps.of(match.game(), known))
                .orElse(List.of(new Step(Scene.of(match.game()).with(marks), Message.NONE)));
    }
}
