package fourinarow.play.analysis;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.Options;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.board.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The state of the analysis board. */
public record Analysis(Walk walk, boolean showsThreats, Why why, Answers answers) {
    /** "Show why" draws the reason for the best move, and lays out the line of best play to step through. */
    public enum Why {
        HIDDEN,
        ASKED,
        SHOWN
    }

    public Game game() {
        return walk.shown();
    }

    public Analysis move(UnaryOperator<Walk> step) {
        return new Analysis(step.apply(walk), showsThreats, Why.HIDDEN, answers);
    }

    public Analysis toggleThreats() {
        return new Analysis(walk, !showsThreats, why, answers);
    }

    public Analysis toggleWhy() {
        return new Analysis(walk, showsThreats, why == Why.HIDDEN ? Why.ASKED : Why.HIDDEN, answers);
    }

    /** Takes up the line of best play, if it was asked for and has come. */
    public Analysis caughtUp() {
        return toShow().flatMap(JudgedMove::line)
                .map(line -> new Analysis(walk.follow(line), showsThreats, Why.SHOWN, answers))
                .orElse(this);
    }

    public Options options() {
        return new Options(game(), answers);
    }

    /** A best move, with its reason once that is known. */
    public Optional<Hint> advice() {
        return bestMove().map(move -> new Hint(move.column(), options().bestScore(), move.reason()));
    }

    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>(options().questions());
        bestMove().ifPresent(move -> wanted.add(move.why()));
        toShow().ifPresent(move -> wanted.add(move.bestPlay()));
        return wanted;
    }

    public Scene scene() {
        Game game = game();
        if (why != Why.HIDDEN && advice().isPresent()) {
            return ReasonScene.hint(game, advice().get());
        }
        List<Mark> marks = new ArrayList<>();
        if (showsThreats && !game.position().isOver()) {
            for (Side side : Side.values()) {
                for (Cell cell : game.position().threats(side)) {
                    marks.add(Mark.threat(cell, side, BoardWords.parity(cell)));
                }
            }
        }
        return Scene.of(game).with(marks);
    }

    private Optional<JudgedMove> bestMove() {
        return options().best().map(column -> new JudgedMove(game().play(column), answers));
    }

    private Optional<JudgedMove> toShow() {
        return bestMove()
                .filter(move -> why == Why.ASKED && (move.explanation().isPresent() || answers.gaveUpOn(move.why())));
    }
}
