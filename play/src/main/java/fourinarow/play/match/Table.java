package fourinarow.play.match;

import fourinarow.engine.ask.MoveQuestion;
import fourinarow.engine.game.Column;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The state of the playing screen. A gesture that makes no sense at the moment changes nothing. */
public record Table(Match match, boolean paused) {
    public static Table of(Match match) {
        return new Table(match, false);
    }

    public Table drop(Column column) {
        boolean allowed =
                !paused && match.awaitsPlayer() && match.game().position().canPlay(column);
        return allowed ? with(match.play(column)) : this;
    }

    public Table undo() {
        return with(match.undo());
    }

    Table pause(boolean pause) {
        return new Table(match, pause);
    }

    Table with(Match next) {
        return new Table(next, paused);
    }

    public Optional<MoveQuestion> wantedMove() {
        return paused ? Optional.empty() : match.computersMove();
    }

    /** Plays the computer's disc, unless the game has moved on since the question was asked. */
    public Table reply(MoveQuestion question, Column column) {
        return wantedMove().equals(Optional.of(question)) ? with(match.play(column)) : this;
    }

    public Scene scene() {
        List<Mark> marks = new ArrayList<>();
        match.dangers().forEach(cell -> marks.add(new Mark(cell, Mark.Kind.DANGER)));
        return Scene.of(match.game()).with(marks);
    }
}
