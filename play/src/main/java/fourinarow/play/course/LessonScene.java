package fourinarow.play.course;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Completions;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Attempt;
import java.util.ArrayList;
import java.util.List;

/** The board of a lesson's task. The idea is marked throughout the first task, and in the others once a move is judged. */
final class LessonScene {
    private final Lesson lesson;
    private final Attempt attempt;
    private final Scene idea;
    private final Replay game;
    private final Side side;
    private final Storyboard board;
    private final List<WinningLine> lines = new ArrayList<>();

    private LessonScene(Lesson lesson, Attempt attempt) {
        this.lesson = lesson;
        this.attempt = attempt;
        idea = lesson.marks(attempt.puzzle());
        game = attempt.game();
        side = attempt.puzzle().side();
        board = new Storyboard(game);
    }

    static Scene of(Lesson lesson, Attempt attempt) {
        return new LessonScene(lesson, attempt).draw();
    }

    /** The threats of whoever has just moved, if one block cannot stop them: two within reach, or else two stacked. */
    static List<Hole> unstoppable(Replay game) {
        Board position = game.board();
        List<Hole> threats = position.threats(position.toMove().other());
        List<Hole> near = playable(position, threats);
        for (Hole lower : near) {
            Hole upper = new Hole(lower.column(), lower.row() + 1);
            if (threats.contains(upper)) {
                return List.of(lower, upper);
            }
        }
        return near.size() > 1 ? near : List.of();
    }

    private static List<Hole> playable(Board position, List<Hole> cells) {
        return cells.stream()
                .filter(cell -> cell.row() == position.height(cell.column()))
                .toList();
    }

    private Scene draw() {
        boolean guided = lesson.number(attempt.puzzle()) == 1;
        boolean judged = attempt.canRetry() || attempt.stage() == Attempt.Stage.SOLVED;
        if (guided && game.equals(attempt.puzzle().game())) {
            return idea;
        } else if (game.board().isOver()) {
            shadeTwoThreats(game.first(game.length() - 2));
            Scene.of(game).marks().forEach(board::mark);
        } else if (attempt.canRetry()) {
            board.mark(game.latest().orElseThrow(), Mark.Kind.WRONG);
            markIdea();
            markPunishment();
        } else if (judged) {
            markIdea();
            if (isAboutRows()) {
                markThreats(side, attempt.turn().board().threats(side));
            }
            board.mark(game.latest().orElseThrow(), Mark.Kind.LOOK);
        } else if (!markTwoThreats() && guided) {
            markIdea();
        }
        Scene drawn = board.scene();
        // A board that is being played on keeps its colours.
        boolean dims = judged && drawn.bands().stream().anyMatch(band -> !isWholeRow(band));
        return new Scene(
                game, drawn.marks(), lines.isEmpty() ? game.board().winningLines() : lines, drawn.bands(), dims, 0);
    }

    /** The fours that the other side can now make at once. */
    private void markPunishment() {
        Board position = game.board();
        board.threats(side.other(), playable(position, position.threats(side.other())));
    }

    /** Earlier lessons have not yet said what odd and even mean. */
    private boolean isAboutRows() {
        return idea.bands().stream().anyMatch(LessonScene::isWholeRow)
                || idea.marks().stream().anyMatch(mark -> mark.label().equals(BoardWords.parity(mark.hole())));
    }

    private static boolean isWholeRow(Scene.Band band) {
        return band.line().holes().size() == Rules.CLASSIC.width();
    }

    /** The lesson's marks were made for the first move. Later, only its whole rows still hold, and the threats are found anew. */
    private void markIdea() {

        boolean fresh = LessonWords.isFirstTurn(attempt);
        idea.bands().stream()
                .filter(band -> fresh || isWholeRow(band))
                .forEach(band -> board.shade(band.side(), List.of(band.line())));
        if (fresh) {
            idea.marks().stream().filter(this::stillHolds).forEach(board::mark);
        } else {
            markThreats(side, List.of());
            markThreats(side.other(), List.of());
        }
    }

    private boolean stillHolds(Mark mark) {
        return mark.kind() == Mark.Kind.LOOK
                || (!mark.isDiscToCome() && game.board().at(mark.hole()).isEmpty());
    }

    private void markThreats(Side owner, List<Hole> except) {

        for (Hole cell : game.board().threats(owner)) {
            if (!except.contains(cell)) {
                board.mark(Mark.threat(cell, owner, isAboutRows() ? BoardWords.parity(cell) : Message.NONE));
            }
        }
    }

    /** Returns whether the player's latest disc made two. They stay marked while the other side replies. */
    private boolean markTwoThreats() {
        Replay made = game.equals(attempt.turn()) ? game.first(Math.max(0, game.length() - 1)) : game;
        List<Hole> threats = new ArrayList<>(shadeTwoThreats(made));
        threats.removeIf(cell -> game.board().at(cell).isPresent());
        board.threats(side, threats);
        return !threats.isEmpty();
    }

    private List<Hole> shadeTwoThreats(Replay made) {
        boolean played = made.length() > attempt.puzzle().moves().length();
        List<Hole> threats = played ? unstoppable(made) : List.of();
        for (Hole threat : threats) {
            List<WinningLine> fours = Completions.completedBy(made.board(), side, threat);
            board.shade(side, fours);
            if (lesson.tracesAShape()) {
                lines.add(new WinningLine(fours.get(0).holes().stream()
                        .filter(cell -> !cell.equals(threat))
                        .toList()));
            }
        }
        return threats;
    }
}
