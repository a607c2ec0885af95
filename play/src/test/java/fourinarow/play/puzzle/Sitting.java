package fourinarow.play.puzzle;

import fourinarow.engine.rules.Move;
import fourinarow.engine.worker.Answerer;
import fourinarow.engine.worker.Question;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.messages.English;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Plays the screen's part: passes questions to a real engine, and lets discs drop by themselves. */
final class Sitting {
    private final Answerer answerer;
    Attempt attempt;

    Sitting(Answerer answerer, Puzzle puzzle) {
        this.answerer = answerer;
        attempt = Attempt.at(puzzle);
    }

    Sitting(Theme theme, String moves) {
        this(new Answerer(4), new Puzzle(moves, theme, 1));
    }

    Sitting drop(int column) {
        return become(attempt.drop(Move.drop(column - 1)));
    }

    Sitting ask() {
        return become(attempt.ask());
    }

    Sitting retry() {
        return become(attempt.retry());
    }

    /** Until nothing more happens without the player. */
    Sitting watch() {
        while (attempt.next().isPresent()) {
            become(attempt.next().get());
        }
        return this;
    }

    String words() {
        return English.of(PuzzleWords.headline(attempt))
                + steps().stream().map(step -> " | " + English.of(step.text())).collect(Collectors.joining());
    }

    List<Step> steps() {
        return PuzzleSteps.of(Series.of("test", Message.NONE, List.of(attempt.puzzle())), attempt);
    }

    Scene scene(int step) {
        return steps().get(step).scene();
    }

    private Sitting become(Attempt next) {
        attempt = next;
        for (var open = open(); open.isPresent(); open = open()) {
            answer(open.get());
        }
        return this;
    }

    private Optional<Question<? extends Optional<?>>> open() {
        return attempt.answers().next(attempt.wanted());
    }

    private <A extends Optional<?>> void answer(Question<A> question) {
        attempt.answers()
                .record(
                        question,
                        question.read(answerer.answer(question.text())).orElseThrow());
    }
}
