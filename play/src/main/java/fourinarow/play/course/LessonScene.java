package fourinarow.play.course;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Storyboard;
import fourinarow.play.coach.Formation;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Attempt;
import java.util.ArrayList;
import java.util.List;

/** The board of a lesson's task. The idea is marked throughout the first task, and in the others once a move is judged. */
final class LessonScene {
    private final Lesson lesson;
    private final Attempt attempt;
    private final Scene idea;
    private final Game game;
    private final Side side;
    private final Storyboard board;
    private final List<Line> lines = new ArrayList<>();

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
    static List<Cell> unstoppable(Game game) {
        Position position = game.position();
        long threats = Tactics.threats(position, position.toMove().other());
        long near = threats & Tactics.playable(position);
        long stacked = near & (threats >>> Bits.UP);
        if (stacked != 0) {
            return Cell.in(Long.lowestOneBit(stacked) | Long.lowestOneBit(stacked) << Bits.UP);
        }
        return Long.bitCount(near) > 1 ? Cell.in(near) : List.of();
    }

    private Scene draw() {
        boolean guided = lesson.number(attempt.puzzle()) == 1;
        boolean judged = attempt.canRetry() || attempt.stage() == Attempt.Stage.SOLVED;
        if (guided && game.equals(attempt.puzzle().game())) {
            return idea;
        } else if (game.position().isOver()) {
            shadeTwoThreats(game.first(game.length() - 2));
            Scene.of(game).marks().forEach(board::mark);
        } else if (attempt.canRetry()) {
            board.mark(game.latest().orElseThrow(), Mark.Kind.WRONG);
            markIdea();
            markPunishment();
        } else if (judged) {
            markIdea();
            if (isAboutRows()) {
                markThreats(side, attempt.turn().position().threats(side));
            }
            board.mark(game.latest().orElseThrow(), Mark.Kind.LOOK);
        } else if (!markTwoThreats() && guided) {
            markIdea();
        }
        Scene drawn = board.scene();
        // A board that is being played on keeps its colours.
        boolean dims = judged && drawn.bands().stream().anyMatch(band -> !isWholeRow(band));
        return new Scene(
                game, drawn.marks(), lines.isEmpty() ? game.position().winningLines() : lines, drawn.bands(), dims, 0);
    }

    /** The fours that the other side can now make at once. */
    private void markPunishment() {
        Position position = game.position();
        board.threats(side.other(), Cell.in(Tactics.threats(position, side.other()) & Tactics.playable(position)));
    }

    /** Earlier lessons have not yet said what odd and even mean. */
    private boolean isAboutRows() {
        return idea.bands().stream().anyMatch(LessonScene::isWholeRow)
                || idea.marks().stream().anyMatch(mark -> mark.label().equals(BoardWords.parity(mark.cell())));
    }

    private static boolean isWholeRow(Scene.Band band) {
        return band.line().cells().size() == Column.ALL.size();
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
                || (!mark.isDiscToCome() && game.position().at(mark.cell()).isEmpty());
    }

    private void markThreats(Side owner, List<Cell> except) {

        for (Cell cell : game.position().threats(owner)) {
            if (!except.contains(cell)) {
                board.mark(Mark.threat(cell, owner, isAboutRows() ? BoardWords.parity(cell) : Message.NONE));
            }
        }
    }

    /** Returns whether the player's latest disc made two. They stay marked while the other side replies. */
    private boolean markTwoThreats() {
        Game made = game.equals(attempt.turn()) ? game.first(Math.max(0, game.length() - 1)) : game;
        List<Cell> threats = new ArrayList<>(shadeTwoThreats(made));
        threats.removeIf(cell -> game.position().at(cell).isPresent());
        board.threats(side, threats);
        return !threats.isEmpty();
    }

    private List<Cell> shadeTwoThreats(Game made) {
        boolean played = made.length() > attempt.puzzle().moves().length();
        List<Cell> threats = played ? unstoppable(made) : List.of();
        for (Cell threat : threats) {
            List<Line> fours = Formation.completedBy(made.position(), side, threat);
            board.shade(side, fours);
            if (lesson.tracesAShape()) {
                lines.add(new Line(fours.get(0).cells().stream()
                        .filter(cell -> !cell.equals(threat))
                        .toList()));
            }
        }
        return threats;
    }
}
