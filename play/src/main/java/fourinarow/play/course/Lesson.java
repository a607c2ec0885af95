package fourinarow.play.course;

import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.puzzle.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One idea: a demonstration, and then tasks. The keys of its sentences all begin with {@code lesson.SLUG}. */
public record Lesson(String slug, Topic chapter, List<Slide> slides, List<Task> tasks) {
    /** A puzzle, and the marks that show the lesson's idea in it. */
    public record Task(Puzzle puzzle, Slide slide) {}

    public Message title() {
        return sentence("");
    }

    public List<Step> demonstration() {
        List<Step> steps = new ArrayList<>();
        for (Slide slide : slides) {
            String name = ".show-" + (steps.size() + 1);
            steps.add(new Step(slide.scene(), sentence(name + ".title"), sentence(name)));
        }
        return steps;
    }

    public List<Puzzle> puzzles() {
        return tasks.stream().map(Task::puzzle).toList();
    }

    public Series series() {
        List<Message> script = new ArrayList<>();
        puzzles().forEach(puzzle -> script.add(question(puzzle)));
        script.add(summary());
        return new Series(slug, title(), puzzles(), script);
    }

    public boolean isDone(Solutions solutions) {
        return solutions.solved(puzzles()) == tasks.size();
    }

    /** All that the catalogue must hold for it. */
    public List<Message> sentences() {
        List<Message> all = new ArrayList<>(List.of(title(), summary()));
        demonstration().forEach(step -> all.addAll(List.of(step.headline(), step.text())));
        for (Puzzle puzzle : puzzles()) {
            all.addAll(List.of(question(puzzle), praise(puzzle), lookFor(puzzle)));
            if (puzzle.theme() == Puzzle.Theme.PLAY_OUT || puzzle.theme().winIn() > 2) {
                all.add(goOn());
            }
        }
        return all;
    }

    /** Counted from 1. */
    int number(Puzzle puzzle) {
        return puzzles().indexOf(puzzle) + 1;
    }

    /** Whether its idea is a figure of discs, which is then traced wherever the player makes it. */
    boolean tracesAShape() {
        return slides.stream()
                .map(Slide::scene)
                .anyMatch(scene ->
                        scene.lines().size() > 1 && !scene.game().board().isOver());
    }

    Scene marks(Puzzle puzzle) {
        return tasks.get(number(puzzle) - 1).slide().scene();
    }

    Message question(Puzzle puzzle) {
        return sentence("." + number(puzzle));
    }

    Message praise(Puzzle puzzle) {
        return sentence("." + number(puzzle) + ".right");
    }

    Message lookFor(Puzzle puzzle) {
        return sentence("." + number(puzzle) + ".look");
    }

    /** For the later moves of a long task. */
    Message goOn() {
        return sentence(".go-on");
    }

    Message summary() {
        return sentence(".end");
    }

    private Message sentence(String name) {
        return new Message("lesson." + slug + name, Map.of());
    }
}
