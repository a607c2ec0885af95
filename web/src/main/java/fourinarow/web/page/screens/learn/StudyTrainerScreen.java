package fourinarow.web.page.screens.learn;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.Step;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.course.Audit;
import fourinarow.play.course.Drill;
import fourinarow.play.course.StudyLines;
import fourinarow.play.course.StudyTraining;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Misreading;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.DeadEndScreen;
import fourinarow.web.page.widgets.NamedStudy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One side's lines of a study: by repetition, or as an exercise. */
final class StudyTrainerScreen extends TrainerScreen {

    private final NamedStudy named;
    private final boolean exercise;
    private final StudyTraining training;
    private final Audit audit;
    private int listed;

    private StudyTrainerScreen(Page page, NamedStudy named, StudyLines lines) {
        super(page, named.study().start());
        this.named = named;
        exercise = page.address().value().equals(Links.EXERCISE);
        training = exercise ? StudyTraining.exercise(lines) : StudyTraining.of(lines, page.recall());
        audit = new Audit(exercise ? List.of() : lines.ownMoves(), answers);
        Message name = StudyWords.text(named.study().name()).or(say("studies.study"));
        root().flag("data-lettered", true)
                .set("data-title", name)
                .find(".lesson")
                .set("aria-label", name);
        part("caption").text(name);
        part("finish").show(false);
        part("audit").show(!exercise);
        part("another").flag("data-primary", true);
        part("reveal").onPress(() -> {
            training.reveal(drill());
            focus(part("headline"));
        });
    }

    static Screen open(Page page) {
        Address address = page.address();
        try {
            Optional<NamedStudy> named = NamedStudy.at(address, page);
            Optional<StudyLines> lines = named.map(found -> new StudyLines(
                            found.study(),
                            found.walk(address).here(),
                            Links.side(address, "as").orElse(Side.RED)))
                    .filter(found -> !found.moves().isEmpty());
            return lines.isPresent()
                    ? new StudyTrainerScreen(page, named.orElseThrow(), lines.get())
                    : new DeadEndScreen(
                            page, "no-training", named.isPresent() ? say("training.nothing") : say("studies.not-here"));
        } catch (Misreading unreadable) {
            return new DeadEndScreen(page, "no-training", unreadable.words());
        }
    }

    @Override
    protected Message tag() {
        return training.standing();
    }

    @Override
    Drill nextDrill() {
        return training.trainer().drill(moves -> true, dice);
    }

    @Override
    Drill drop(Drill drill, Move column) {
        return training.drop(drill, column);
    }

    @Override
    List<Step> steps() {
        return List.of(training.step(drill(), answers));
    }

    @Override
    List<JudgeQuestion> wanted() {
        List<JudgeQuestion> wanted = new ArrayList<>(audit.wanted());
        tried().ifPresent(move -> wanted.add(0, move.howGood()));
        return wanted;
    }

    @Override
    void drawAround() {
        Drill drill = drill();
        boolean solved = training.isSolved(drill);

        // The study would give an exercise's answers away.
        part("out").show(!exercise || solved).set("href", linkTo(drill.game())).text(say("training.to-study"));
        part("reveal").show(drill.awaitsPlayer() && exercise && !training.shows(drill));
        part("another").show(drill.isOver() && !solved).text(drill.isOver() ? training.onward() : Message.NONE);
        part("audit-standing").text(audit.standing());
        for (; listed < audit.errors().size(); listed++) {
            JudgedMove error = audit.errors().get(listed);
            View row = part("audit-errors").add(View.create("audit-error"));
            row.find("a").set("href", linkTo(error.game())).text(StudyWords.move(error.game()));
            row.find("span").text(CoachWords.judgement(error));
        }
    }

    private String linkTo(Replay game) {
        return named.namedIn(Route.STUDY.address(), game).link();
    }
}
