package fourinarow.play.course;

import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.puzzle.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A few positions on one idea. Its sentences are in the catalogue: {@code lesson.SLUG} is its title, {@code .1} and so
 * on come before each position, and {@code .end} after the last.
 *
 * @param claims for each position, what the sentence before it takes to be true; a test checks them
 */
public record Lesson(String slug, Topic chapter, List<Puzzle> steps, List<String> claims) {
    public Message title() {
        return new Message("lesson." + slug, Map.of());
    }

    public Series series() {
        List<Message> script = new ArrayList<>();
        for (int step = 1; step <= steps.size() + 1; step++) {
            script.add(new Message(title().key() + "." + (step > steps.size() ? "end" : step), Map.of()));
        }
        return new Series(slug, title(), steps, script);
    }

    public boolean isDone(Solutions solutions) {
        return solutions.solved(steps) == steps.size();
    }
}
