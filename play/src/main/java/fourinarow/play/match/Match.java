package fourinarow.play.match;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.history.GameKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * One game and who plays it: all that is saved.
 *
 * @param side the player's; red when two share the screen
 * @param from where a practice game began; such a game is in no statistics
 * @param helped whether Undo or a hint was used
 * @param pair the two who share the screen, as far as they have said
 * @param opening the discs of a fair start
 */
public record Match(
        String id,
        GameKind kind,
        Side side,
        int seed,
        Optional<Game> from,
        Game game,
        boolean helped,
        Pair pair,
        Opening opening) {
    public static Match start(String id, int seed, Setup setup, Optional<Game> from) {
        Game game = from.orElse(Game.NEW);
        Side first = game.position().toMove();
        Side side = setup.mode() == Setup.Mode.TWO_PLAYERS ? Side.RED : setup.goFirst() ? first : first.other();
        Match match = new Match(id, setup.kind(), side, seed, from, game, false, Pair.NOBODY, Opening.NONE);
        return setup.mode() == Setup.Mode.TWO_PLAYERS && setup.fairStart()
                ? match.opened(FairStart.pick(seed), false)
                : match;
    }

    public Match against(Rung rung) {
        return new Match(id, GameKind.against(rung), side, seed, from, game, helped, pair, opening);
    }

    public Match between(Pair two) {
        return new Match(id, kind, side, seed, from, game, helped, two, opening);
    }

    /** A fair start makes two swap colours, so its score needs names. Those who gave none get {@code name} of 1 and 2. */
    public Match numbered(IntFunction<String> name) {
        return opening.discs() > 0 && pair.names().isEmpty()
                ? between(
                        new Pair(pair.red().named(name.apply(1)), pair.yellow().named(name.apply(2))))
                : this;
    }

    /** A new game of the same kind. Two at one screen swap colours, and keep a fair start until each has had both. */
    public Match again(String newId, int newSeed) {
        Match next = new Match(newId, kind, side, newSeed, from, game.first(given()), false, pair.swapped(), opening);
        if (opening.repeated()) {
            return next.opened(FairStart.pick(newSeed), false);
        }
        return opening.awaitsReturn() ? next.opened(next.game, true) : next;
    }

    private Match opened(Game start, boolean repeated) {
        return new Match(id, kind, side, seed, from, start, helped, pair, new Opening(start.length(), repeated));
    }

    /** How many discs were on the board when play began. */
    public int given() {
        return from.map(Game::length).orElse(opening.discs());
    }

    /** Whose face a side has. */
    public Optional<Rung> face(Side of) {
        return isComputer(of) ? kind.rung() : pair.of(of).face();
    }

    Match at(Game moves, boolean withHelp) {
        return new Match(id, kind, side, seed, from, moves, withHelp, pair, opening);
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
        return kind.rung().isPresent() && mover != side;
    }

    /** Whether a person is to move. */
    public boolean awaitsPlayer() {
        return !isOver() && !isComputer(game.position().toMove());
    }

    /** Present when it is the computer's turn. */
    public Optional<MoveQuestion> computersMove() {
        return isOver() || awaitsPlayer()
                ? Optional.empty()
                : kind.rung().map(rung -> new MoveQuestion(game, rung, seed));
    }

    Match play(Column column) {
        return at(game.play(column), helped);
    }

    public boolean canUndo() {
        return lastTurn() >= given();
    }

    Match undo() {
        return at(game.first(lastTurn()), true);
    }

    Match withHelp() {
        return at(game, true);
    }

    /** The number of discs that were on the board when a person last had the move. */
    private int lastTurn() {
        int before = game.length() - 1;
        return isComputer(Side.toMoveAfter(before)) ? before - 1 : before;
    }

    /** In the turn of a player who is warned, as all are up to Easy: the cells where the other's next disc could make four. */
    public List<Cell> dangers() {
        Position position = game.position();
        boolean warned =
                kind.compareTo(GameKind.EASY) <= 0 || pair.of(position.toMove()).warned();
        if (!awaitsPlayer() || !warned) {
            return List.of();
        }
        List<Cell> dangers = new ArrayList<>(position.threats(position.toMove().other()));
        dangers.removeIf(cell -> cell.row() > position.height(cell.column()) + 2);
        return dangers;
    }
}
