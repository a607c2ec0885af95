package fourinarow.play.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.LineWords;
import fourinarow.play.coach.ReasonWords;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.util.List;

/** What the puzzle screens say. */
public final class PuzzleWords {
    private PuzzleWords() {}

    public static Message topic(Topic topic) {
        return say("puzzle.topic").with("topic", topic);
    }

    /** The advice, with the words of a series' script in their places. */
    public static Message advice(Series series, Attempt attempt) {
        List<Message> script = series.script();
        int index = series.puzzles().indexOf(attempt.puzzle());
        if (script.isEmpty()) {
            return advice(attempt);
        } else if (attempt.stage() == Attempt.Stage.SOLVED
                && index == series.puzzles().size() - 1) {
            return script.get(index + 1);
        }
        boolean choosing = attempt.stage() == Attempt.Stage.CHOOSING || attempt.stage() == Attempt.Stage.CHECKING;
        boolean begun = attempt.turn().length() > attempt.puzzle().game().length();
        if (!choosing || attempt.asked() || (begun && attempt.puzzle().theme() != Theme.PLAY_OUT)) {
            return advice(attempt);
        }
        return (begun ? say("puzzle.on-track") : Message.NONE).then(script.get(index));
    }

    /** "Puzzle 12 of 90 · Tricky". */
    public static Message caption(Series series, Puzzle puzzle) {
        if (series.isDaily()) {
            return say("puzzle.caption-daily").with("grade", grade(puzzle));
        }
        int number = series.puzzles().indexOf(puzzle) + 1;
        int all = series.puzzles().size();
        if (!series.script().isEmpty()) {
            return say("puzzle.caption-step")
                    .with("number", number)
                    .with("all", all)
                    .with("title", series.title());
        }
        return puzzle.isOwnMistake()
                ? say("puzzle.caption-mistake").with("number", number).with("all", all)
                : say("puzzle.caption").with("number", number).with("all", all).with("grade", grade(puzzle));
    }

    private static Message grade(Puzzle puzzle) {
        return say("puzzle.grade").with("grade", Integer.toString(puzzle.grade()));
    }

    public static Message headline(Attempt attempt) {
        return switch (attempt.stage()) {
            case CHOOSING, CHECKING -> task(attempt);
            case TOO_DEEP -> CoachWords.pending(false);
            case DEFENDING -> say("puzzle.right");
            case SLOWER -> say("puzzle.slower");
            case WRONG -> say("puzzle.wrong");
            case SOLVED -> say("puzzle.solved");
        };
    }

    public static Message advice(Attempt attempt) {
        return switch (attempt.stage()) {
            case CHOOSING, CHECKING -> instruction(attempt);
            case TOO_DEEP -> say("puzzle.too-deep");
            case DEFENDING ->
                say("puzzle.defends")
                        .with("side", BoardWords.side(attempt.puzzle().side().other()));
            case SLOWER, WRONG -> missed(attempt.move());
            case SOLVED -> solution(attempt);
        };
    }

    /** The disc that has just dropped, if one has. */
    public static Message dropped(Replay before, Replay now) {
        return now.length() == before.length() + 1
                ? BoardWords.played(BoardWords.side(Side.toMoveAfter(before.length())), now)
                : Message.NONE;
    }

    public static Message task(Attempt attempt) {
        Puzzle puzzle = attempt.puzzle();
        return say("puzzle.task")
                .with("theme", puzzle.theme())
                .with("side", BoardWords.side(puzzle.side()))
                .with("discs", attempt.discsToGo());
    }

    private static Message instruction(Attempt attempt) {
        if (attempt.hasNoHint()) {
            return say("puzzle.no-hint");
        }
        return switch (attempt.puzzle().theme()) {
            case DEFENCE -> say("puzzle.find-defence");
            case MISSED_WIN, MISSED_DRAW, MISSED_BLOCK, MISSED_CHANCES ->
                say("puzzle.find-better").with("own", attempt.puzzle().isOwnMistake());
            case PLAY_OUT -> say("puzzle.play-out");
            default ->
                say("puzzle.make-four")
                        .with("line", BoardWords.line(attempt.game().rules()))
                        .with("discs", attempt.discsToGo());
        };
    }

    /** What the move does instead, and what to look for, without the column. */
    private static Message missed(JudgedMove move) {
        if (!move.missedAChance()) {
            return CoachWords.judgement(move);
        }
        Message other = BoardWords.side(move.side().other());
        boolean lone = move.oversight().isEmpty()
                && Tactics.blocks(move.game().board()).size() == 1
                && Tactics.dangers(move.game().board()).size() == 1;
        Message wrong = move.move().equals(Move.DRAW)
                ? say("pop.draw-error")
                : say("puzzle.not-it").with("column", move.move());
        return (lone ? say("puzzle.one-threat").with("column", move.move()).with("other", other) : wrong)
                .then(ReasonWords.chance(
                        move.reason().orElseThrow().proof(), move.game().rules()));
    }

    private static Message solution(Attempt attempt) {
        JudgedMove move = attempt.move();
        if (move.game().board().isOver()) {
            return LineWords.comment(move.game());
        } else if (attempt.puzzle().theme() == Theme.MISSED_BLOCK) {
            return move.move().isPop()
                    ? say("pop.survives")
                            .with("other", BoardWords.side(move.side().other()))
                    : say("puzzle.survives")
                            .with("column", move.move())
                            .with("line", BoardWords.line(move.game().rules()))
                            .with(
                                    "blocks",
                                    Tactics.blocks(move.before().board()).contains(move.move()));
        }
        return say("puzzle.keeps")
                .with("column", move.move())
                .with("win", move.judgement().orElseThrow().best().isWin());
    }

    public static Message solved(int solved, int all) {
        return say("puzzle.count").with("solved", solved).with("all", all);
    }

    /** How the player's own mistakes stand. */
    public static Message due(int due, int known, int all) {
        return say("puzzle.due").with("due", due).with("known", known).with("all", all);
    }

    public static Message total(int solved, int all, int atFirstTry) {
        return solved == 0
                ? solved(solved, all)
                : say("puzzle.total").with("solved", solved).with("all", all).with("first", atFirstTry);
    }
}
