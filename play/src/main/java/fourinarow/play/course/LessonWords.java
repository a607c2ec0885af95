package fourinarow.play.course;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleWords;
import java.util.List;
import java.util.Optional;

/** What a lesson says of a task, and of each move in it. */
final class LessonWords {
    private LessonWords() {}

    static Message of(Lesson lesson, Attempt attempt) {
        Puzzle puzzle = attempt.puzzle();
        boolean last = lesson.number(puzzle) == lesson.tasks().size();
        return switch (attempt.stage()) {
            case SOLVED -> lesson.praise(puzzle).then(last ? lesson.summary() : Message.NONE);
            case WRONG, SLOWER -> fault(attempt).then(lookFor(lesson, attempt));
            case DEFENDING -> twoThreats(attempt.game()).orElse(PuzzleWords.advice(attempt));
            default -> isFirstTurn(attempt) ? lesson.question(puzzle) : goOn(lesson, attempt);
        };
    }

    static boolean isFirstTurn(Attempt attempt) {
        return attempt.turn().length() == attempt.puzzle().moves().length();
    }

    private static Message goOn(Lesson lesson, Attempt attempt) {
        Replay turn = attempt.turn();
        return canMakeFour(turn)
                ? twoThreats(turn.first(turn.length() - 1))
                        .map(made -> say("lesson.two-made").with("other", other(attempt)))
                        .orElse(Message.NONE)
                        .then(say("lesson.make-four"))
                : lesson.goOn();
    }

    private static Message lookFor(Lesson lesson, Attempt attempt) {
        if (isFirstTurn(attempt)) {
            return lesson.lookFor(attempt.puzzle());
        }
        return canMakeFour(attempt.turn()) ? say("lesson.find-four") : lesson.goOn();
    }

    /** What the move does, as far as it can be seen on the board. */
    private static Message fault(Attempt attempt) {
        JudgedMove move = attempt.move();
        Board after = move.game().board();
        Message other = other(attempt);
        if (move.oversight().isPresent()) {
            return say("lesson.oversight")
                    .with("oversight", move.oversight().get())
                    .with("column", move.move())
                    .with("other", other);
        }
        List<Move> blocks = Tactics.blocks(after);
        if (isUnderOwnThreat(move)) {
            return say("lesson.under-own").with("column", move.move()).with("other", other);
        } else if (attempt.puzzle().theme().winIn() > 0) {
            return blocks.isEmpty()
                    ? say("lesson.no-threat").with("column", move.move()).with("other", other)
                    : say("puzzle.one-threat").with("column", move.move()).with("other", other);
        }
        return say("lesson.lets-go")
                .with("loses", move.judgement().orElseThrow().played().isLoss())
                .with("column", move.move())
                .with("other", other);
    }

    private static boolean isUnderOwnThreat(JudgedMove move) {
        return move.game()
                .board()
                .landing(move.move().column())
                .filter(move.before().board().threats(move.side())::contains)
                .isPresent();
    }

    private static Optional<Message> twoThreats(Replay game) {
        List<Hole> threats = LessonScene.unstoppable(game);
        return threats.isEmpty()
                ? Optional.empty()
                : Optional.of(say("lesson.two-threats")
                        .with(
                                "stacked",
                                threats.get(0).column() == threats.get(1).column())
                        .with("other", BoardWords.side(game.board().toMove())));
    }

    private static boolean canMakeFour(Replay game) {
        return !Tactics.wins(game.board()).isEmpty();
    }

    private static Message other(Attempt attempt) {
        return BoardWords.side(attempt.puzzle().side().other());
    }
}
