package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.messages.Message;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.study.Remark;
import fourinarow.play.study.StudyWords;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the trainer shows of a study's lines. In an exercise no answer shows unless it is asked for, and nothing is saved. */
public final class StudyTraining {
    private final StudyLines lines;
    private final Trainer trainer;
    private final boolean exercise;
    private final Set<Replay> missed = new HashSet<>();
    private final Set<Replay> revealed = new HashSet<>();

    private StudyTraining(StudyLines lines, Recall recall, boolean exercise) {
        this.lines = lines;
        this.exercise = exercise;
        trainer = new Trainer(lines, recall);
    }

    public static StudyTraining of(StudyLines lines, Recall recall) {
        return new StudyTraining(lines, recall, false);
    }

    public static StudyTraining exercise(StudyLines lines) {
        return new StudyTraining(lines, new Recall(new MemoryStorage().store(), 0, () -> 0), true);
    }

    public Trainer trainer() {
        return trainer;
    }

    public Drill drop(Drill drill, Move column) {
        Drill next = trainer.drop(drill, column);
        if (next.tried().isPresent() && !drill.isMirroredBy(column)) {
            missed.add(drill.game());
        }
        return next;
    }

    public void reveal(Drill drill) {
        revealed.add(drill.game());
        missed.add(drill.game());
    }

    public boolean shows(Drill drill) {
        return exercise
                ? drill.awaitsPlayer() && (revealed.contains(drill.game()) || triedMirror(drill))
                : trainer.shows(drill);
    }

    /** Whether every move of an exercise has been found. */
    public boolean isSolved(Drill drill) {
        return exercise && drill.isOver() && !trainer.hasUnseen();
    }

    /** For the header: the moves that are due, or those of an exercise that are found. */
    public Message standing() {
        return exercise
                ? say("exercise.standing")
                        .with("found", trainer.known(lines.moves()))
                        .with("all", lines.moves().size())
                : say("course.due").with("due", trainer.due().size());
    }

    public Message onward() {
        return exercise ? say("exercise.onward") : CourseWords.onward(trainer);
    }

    /** {@code answers} may have the judgement of a move that was tried. */
    public Step step(Drill drill, Answers answers) {
        Replay game = drill.game();
        List<Mark> marks = new ArrayList<>();
        remark(game).marks().forEach(cell -> marks.add(new Mark(cell, Mark.Kind.MARKED)));
        Message text = drill.tried().map(move -> refusal(drill, move, answers)).orElse(notes(drill));
        drill.tried()
                .filter(move -> move.isDrop() && !triedMirror(drill))
                .ifPresent(move -> marks.addAll(Mark.onLastMove(game.play(move), Mark.Kind.WRONG)));
        if (shows(drill)) {
            Replay right = game.play(drill.wanted());
            marks.addAll(Mark.onLastMove(right, Mark.Kind.BEST));
            text = text.then(say("training.play").with("column", drill.wanted()).with("move", StudyWords.move(right)))
                    .then(StudyWords.text(remark(right).note()));
        } else if (drill.awaitsPlayer() && drill.tried().isEmpty()) {
            text = text.then(say("training.asked").with("side", BoardWords.side(drill.side())));
        } else if (isSolved(drill)) {
            text = text.then(say("exercise.score")
                    .with("right", lines.moves().size() - missed.size())
                    .with("all", lines.moves().size()));
        }
        return new Step(Scene.of(game).with(marks), headline(drill), text);
    }

    private Message headline(Drill drill) {
        if (drill.isOver()) {
            return say("training.over").with("solved", isSolved(drill));
        } else if (!drill.awaitsPlayer()) {
            // Before the player's first move, there is nothing to call right.
            return say("studies.to-play")
                    .with("side", BoardWords.side(drill.side().other()));
        }
        return exercise
                ? say("exercise.headline").with("missed", drill.tried().isPresent() && !triedMirror(drill))
                : CourseWords.headline(trainer, drill);
    }

    /** The last move's note. Unless a new move is to be read, the one before stays too: the reply came too soon for it. */
    private Message notes(Drill drill) {
        Replay game = drill.game();
        boolean replied =
                game.board().toMove() == drill.side() && lines.study().start().playedIn(game) > 0;
        return (replied && !shows(drill) ? note(game.first(game.length() - 1)) : Message.NONE).then(note(game));
    }

    /** The note on the start sets a task, unless it is on an empty board where the other side begins. */
    private Message note(Replay game) {
        Message note = StudyWords.text(remark(game).note());
        if (note.isNone() || lines.study().start().playedIn(game) == 0) {
            return game.length() > 0 || game.board().toMove() == lines.side() ? note : Message.NONE;
        }
        return say("training.note").with("move", StudyWords.move(game)).with("note", note);
    }

    private Message refusal(Drill drill, Move move, Answers answers) {
        if (triedMirror(drill)) {
            return say("training.mirror").with("column", move);
        }
        JudgedMove tried = new JudgedMove(drill.game().play(move), answers);
        Message note = lines.study()
                .at(drill.game())
                .after(move)
                .map(branch -> StudyWords.text(branch.remark().note()))
                .orElse(Message.NONE);
        return note.or(
                tried.changedResult()
                        ? CoachWords.judgement(tried)
                        : say("training.other")
                                .with("column", move)
                                .with(
                                        "keeps",
                                        tried.judgement()
                                                .filter(known -> !known.best().isLoss())
                                                .isPresent()));
    }

    private static boolean triedMirror(Drill drill) {
        return drill.tried().filter(drill::isMirroredBy).isPresent();
    }

    private Remark remark(Replay game) {
        return lines.study().at(game).remark();
    }
}
