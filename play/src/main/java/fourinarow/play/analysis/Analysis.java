package fourinarow.play.analysis;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.Options;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.coach.HintSteps;
import fourinarow.play.coach.LineSteps;
import fourinarow.play.coach.ReasonSteps;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The state of the analysis board. */
public record Analysis(Walk walk, Set<Extra> extras, Answers answers) {
    /** What is shown on request. */
    public enum Extra {
        THREATS,
        /** Why the best move is best. It ends with the next move. */
        WHY,
        /** Which move is hardest to answer. */
        HARDEST,
        /** The tools for writing on a move. */
        EDIT
    }

    public Replay game() {
        return walk.shown();
    }

    public Analysis move(UnaryOperator<Walk> step) {
        return new Analysis(step.apply(walk), (shows(Extra.WHY) ? toggle(Extra.WHY) : this).extras, answers);
    }

    public boolean shows(Extra extra) {
        return extras.contains(extra);
    }

    public Analysis toggle(Extra extra) {
        Set<Extra> others = new HashSet<>(extras);
        if (!others.remove(extra)) {
            others.add(extra);
        }
        return new Analysis(walk, others, answers);
    }

    /** Empty unless it was asked for, and the game goes on. */
    public Optional<Resistance> resistance() {
        return Optional.of(new Resistance(options())).filter(any -> shows(Extra.HARDEST) && !game().isOver());
    }

    public Options options() {
        return new Options(game(), answers);
    }

    /** A best move, with its reason once that is known. */
    public Optional<Hint> advice() {
        return bestMove()
                .map(move -> new Hint(
                        move.move(),
                        options()
                                .bestScore()
                                .or(() -> options().score(move.move()).filter(Forecast::isWin)),
                        move.reason()));
    }

    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>(options().questions());
        bestMove().ifPresent(move -> wanted.add(move.why()));
        unproved().ifPresent(move -> wanted.add(move.bestPlay()));
        resistance().ifPresent(asked -> wanted.addAll(asked.questions()));
        return wanted;
    }

    /** Why the best move is best, if that was asked; or else the board as it is. */
    public List<Step> steps() {
        Replay game = game();
        if (!shows(Extra.WHY) || advice().isEmpty()) {
            return List.of(new Step(
                    scene(), resistance().map(ResistanceWords::of).orElseGet(() -> AnalysisWords.advice(this))));
        }
        Hint hint = advice().get();
        Optional<Replay> bestPlay = unproved().flatMap(move -> answers.to(move.bestPlay()));
        if (bestPlay.isEmpty()) {
            // Unlike a hint, which leaves the board to be played on, this plays out pops too.
            return hint.reason()
                    .filter(reason -> reason.effect() == Reason.Effect.MAKES)
                    .map(reason -> ReasonSteps.ofAdvice(game.play(hint.move()), reason))
                    .orElseGet(() -> HintSteps.column(game, hint));
        }
        Storyboard board = new Storyboard(game);
        board.play(hint.move()).markLast(board.imagined(), Mark.Kind.BEST).tell(HintSteps.summary(game, hint));
        return LineSteps.follow(board, bestPlay.get()).steps();
    }

    private Scene scene() {
        Replay game = game();
        List<Mark> marks = new ArrayList<>();
        walk.here().remark().marks().forEach(cell -> marks.add(new Mark(cell, Mark.Kind.MARKED)));
        if (shows(Extra.THREATS) && !game.board().isOver()) {
            for (Side side : Side.values()) {
                for (Hole cell : game.board().threats(side)) {
                    marks.add(Mark.threat(cell, side, BoardWords.parity(cell)));
                }
            }
        }
        return Scene.of(game).with(marks);
    }

    private Optional<JudgedMove> bestMove() {
        return options().best().map(column -> new JudgedMove(game().play(column), answers));
    }

    /** The best move, where only the line of best play can show why. */
    private Optional<JudgedMove> unproved() {
        return bestMove()
                .filter(move -> shows(Extra.WHY)
                        && move.reason()
                                .filter(reason -> reason.effect() != Reason.Effect.CANNOT_STOP)
                                .isEmpty()
                        && (move.explanation().isPresent() || answers.gaveUpOn(move.why())));
    }
}
