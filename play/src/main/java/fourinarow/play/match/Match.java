package fourinarow.play.match;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.history.GameKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One game and who plays it: all that is saved.
 *
 * @param side the player's; red when two share the screen
 * @param from where a practice game began; such a game is in no statistics
 * @param helped whether Undo or a hint was used
 */
public record Match(String id, GameKind kind, Side side, int seed, Optional<Game> from, Game game, boolean helped) {
    public static Match start(String id, int seed, Setup setup, Optional<Game> from) {
        Game game = from.orElse(Game.NEW);
        Side first = game.position().toMove();
        Side side = setup.mode() == Setup.Mode.TWO_PLAYERS ? Side.RED : setup.goFirst() ? first : first.other();
        return new Match(id, setup.kind(), side, seed, from, game, false);
    }

    /** A new game of the same kind. */
    public Match again(String newId, int newSeed) {
        return new Match(newId, kind, side, newSeed, from, from.orElse(Game.NEW), false);
    }

    public boolean isOver() {
        return game.position().isOver();
    }

    public boolean isPractice() {
        return from.isPresent();
    }

    public Setup.Mode mode() {
        return kind == GameKind.TWO_PLAYERS ? Setup.Mode.TWO_PLAYERS : Setup.Mode.COMPUTER;
    }

    public boolean isComputer(Side mover) {
        return kind.level().isPresent() && mover != side;
    }

    /** Whether a person is to move. */
    public boolean awaitsPlayer() {
        return !isOver() && !isComputer(game.position().toMove());
    }

    /** Present when it is the computer's turn. */
    public Optional<MoveQuestion> computersMove() {
        return isOver() || awaitsPlayer()
                ? Optional.empty()
                : kind.level().map(level -> new MoveQuestion(game, level, seed));
    }

    Match play(Column column) {
        return new Match(id, kind, side, seed, from, game.play(column), helped);
    }

    public boolean canUndo() {
        return lastTurn() >= from.orElse(Game.NEW).length();
    }

    Match undo() {
        return new Match(id, kind, side, seed, from, game.first(lastTurn()), true);
    }

    Match withHelp() {
        return new Match(id, kind, side, seed, from, game, true);
    }

    /** The number of discs that were on the board when a person last had the move. */
    private int lastTurn() {
        int before = game.length() - 1;
        return isComputer(Side.toMoveAfter(before)) ? before - 1 : before;
    }

    /** On Easy, in the player's turn: the cells where the computer's next disc could make four. */
    public List<Cell> dangers() {
        if (!awaitsPlayer() || !kind.level().equals(Optional.of(Level.EASY))) {
            return List.of();
        }
        Position position = game.position();
        List<Cell> dangers = new ArrayList<>(position.threats(side.other()));
        dangers.removeIf(cell -> cell.row() > position.height(cell.column()) + 2);
        return dangers;
    }
}
