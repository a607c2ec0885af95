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
import fourinarow.play.study.Branch;
import fourinarow.play.study.Remark;
import fourinarow.play.study.StudyWords;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the trainer shows of a study's lines. In an exercise no answer shows unless it is asked for, and nothing is saved. */
public final class StudyTraining {
    private final StudyLines lines;
    private final Trainer trainer;
    private final boolean exercise;
    /** The game after each move that was refused. */
    private final Set<Replay> refused = new HashSet<>();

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
            refused.add(drill.game().play(column));
        }
        return next;
    }

    public void reveal(Drill drill) {
        revealed.add(drill.game());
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

    /** {@code answers} may have the judgements of the moves that were tried. */
    public Step step(Drill drill, Answers answers) {
        Replay game = drill.game();
        List<Mark> marks = new ArrayList<>();
        remark(game).marks().forEach(cell -> marks.add(new Mark(cell, Mark.Kind.MARKED)));
        Optional<Replay> wrong = drill.tried()
                .filter(move -> !triedMirror(drill))
                .map(game::play)
                .filter(tried -> !isAsGood(tried, answers));
        wrong.filter(tried -> tried.latest().isPresent())
                .ifPresent(tried -> marks.addAll(Mark.onLastMove(tried, Mark.Kind.WRONG)));
        Message text = drill.tried().map(move -> refusal(drill, move, answers)).orElse(notes(drill));
        if (shows(drill)) {
            Replay right = game.play(drill.wanted());
            marks.addAll(Mark.onLastMove(right, Mark.Kind.BEST));
            text = above(
                    text,
                    say("training.play")
                            .with("column", drill.wanted())
                            .then(StudyWords.text(remark(right).note())));
        } else if (drill.awaitsPlayer() && drill.tried().isEmpty()) {
            text = above(text, say("training.asked").with("side", BoardWords.side(drill.side())));
        } else if (isSolved(drill)) {
            text = above(text, score(answers));
        }
        return new Step(Scene.of(game).with(marks), headline(drill, wrong.isPresent()), text);
    }

    private Message score(Answers answers) {
        Set<Replay> missed = new HashSet<>(revealed);
        refused.stream()
                .filter(tried -> !isAsGood(tried, answers))
                .forEach(tried -> missed.add(tried.first(tried.length() - 1)));
        return say("exercise.score")
                .with("right", lines.moves().size() - missed.size())
                .with("all", lines.moves().size());
    }

    /** Whether no move wins sooner, or it holds the draw, and the study says nothing against it. */
    private boolean isAsGood(Replay tried, Answers answers) {
        Branch known = lines.study().at(tried);
        return !(known.game().equals(tried) && known.remark().sign().blames())
                && new JudgedMove(tried, answers)
                        .judgement()
                        .filter(judged -> judged.played().equals(judged.best())
                                && !judged.best().isLoss())
                        .isPresent();
    }

    /** Notes are a player's own words, and may not end as sentences do. */
    private static Message above(Message first, Message second) {
        return first.isNone() || second.isNone()
                ? first.or(second)
                : say("training.lines").with("first", first).with("second", second);
    }

    private Message headline(Drill drill, boolean wrong) {
        if (drill.isOver()) {
            return say("training.over").with("solved", isSolved(drill));
        } else if (!drill.awaitsPlayer()) {
            // Before the player's first move, there is nothing to call right.
            return say("studies.to-play")
                    .with("side", BoardWords.side(drill.side().other()));
        }
        return exercise ? say("exercise.headline").with("missed", wrong) : CourseWords.headline(trainer, drill);
    }

    /** The last move's note. Unless a new move is to be read, the one before stays too: the reply came too soon for it. */
    private Message notes(Drill drill) {
        Replay game = drill.game();
        boolean replied =
                game.board().toMove() == drill.side() && lines.study().start().playedIn(game) > 0;
        return above(replied && !shows(drill) ? note(game.first(game.length() - 1)) : Message.NONE, note(game));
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
                        : say("training.other").with("column", move).with("good", isAsGood(tried.game(), answers)));
    }

    private static boolean triedMirror(Drill drill) {
        return drill.tried().filter(drill::isMirroredBy).isPresent();
    }

    private Remark remark(Replay game) {
        return lines.study().at(game).remark();
    }
}
