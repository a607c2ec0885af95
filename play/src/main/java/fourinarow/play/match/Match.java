package fourinarow.play.match;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.worker.MoveQuestion;
import fourinarow.play.game.FairStart;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One game at this screen: all that is saved.
 *
 * @param helped whether Undo or a hint was used
 */
public record Match(String id, Players players, Kind kind, Start start, int seed, Replay game, boolean helped) {
    public enum Kind {
        PLAIN,
        /** From a position that the player chose. It is in no statistics. */
        PRACTICE,
        /** The first of a fair start's two games. */
        FAIR,
        /** The second, with the colours swapped. */
        RETURN;

        public boolean isFair() {
            return this == FAIR || this == RETURN;
        }
    }

    /** A classic game. */
    public static Match against(Rung rung, Side side, String id, int seed) {
        return against(rung, side, Rules.CLASSIC, id, seed);
    }

    public static Match against(Rung rung, Side side, Rules rules, String id, int seed) {
        return begin(id, new Players.Computer(rung, side), Kind.PLAIN, Start.of(rules), seed);
    }

    public static Match practice(Rung rung, Side side, Start start, String id, int seed) {
        return begin(id, new Players.Computer(rung, side), Kind.PRACTICE, start, seed);
    }

    /** Only the classic game has fair starts. */
    public static Match between(Pair pair, Rules rules, boolean fairStart, String id, int seed) {
        boolean fair = fairStart && rules.isClassic();
        return begin(
                id,
                pair.toldApart(fair),
                fair ? Kind.FAIR : Kind.PLAIN,
                fair ? FairStart.pick(seed) : Start.of(rules),
                seed);
    }

    private static Match begin(String id, Players players, Kind kind, Start start, int seed) {
        return new Match(id, players, kind, start, seed, start.given(), false);
    }

    /** A new game of the same kind. Two at one screen swap colours, and keep a fair start until each has had both. */
    public Match again(String newId, int newSeed) {
        Players next = players.again();
        return switch (kind) {
            case PLAIN, PRACTICE -> begin(newId, next, kind, start, newSeed);
            case FAIR -> begin(newId, next, Kind.RETURN, start, newSeed);
            case RETURN -> begin(newId, next, Kind.FAIR, FairStart.pick(newSeed), newSeed);
        };
    }

    /** Whose face a side has. */
    public Optional<Rung> face(Side side) {
        return players instanceof Pair pair
                ? pair.of(side).face()
                : players.computer().filter(rung -> isComputer(side));
    }

    Match at(Replay moves, boolean withHelp) {
        return new Match(id, players, kind, start, seed, moves, withHelp);
    }

    public Rules rules() {
        return start.rules();
    }

    public boolean isOver() {
        return game.board().isOver();
    }

    public boolean isPractice() {
        return kind == Kind.PRACTICE;
    }

    /** Whether the players would miss it. A return game carries on from the one before. */
    public boolean isBegun() {
        return canUndo() || kind == Kind.RETURN;
    }

    public boolean isComputer(Side mover) {
        return players.own().equals(Optional.of(mover.other()));
    }

    /** Whether a person is to move. */
    public boolean awaitsPlayer() {
        return !isOver() && !isComputer(game.board().toMove());
    }

    /** Present when it is the computer's turn. */
    public Optional<MoveQuestion> computersMove() {
        return isOver() || awaitsPlayer()
                ? Optional.empty()
                : players.computer().map(rung -> new MoveQuestion(game, rung, seed));
    }

    Match play(Move column) {
        return at(game.play(column), helped);
    }

    Match play(Choice reply) {
        Players now = reply.guessed() && players instanceof Players.Computer computer
                ? new Players.Computer(computer.rung(), computer.side(), false)
                : players;
        return new Match(id, now, kind, start, seed, game.play(reply.move()), helped);
    }

    public boolean canUndo() {
        return lastTurn() >= start.discs();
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

    /** In the turn of a player who is warned, as all are up to Easy: the cells where the other's next disc could win, and the discs that they could win by popping. */
    public List<Hole> dangers() {
        Board position = game.board();
        boolean warned = players instanceof Pair pair
                ? pair.of(position.toMove()).warned()
                : players.computer().orElseThrow().compareTo(Rung.of(Level.EASY)) <= 0;
        if (!awaitsPlayer() || !warned) {
            return List.of();
        }
        List<Hole> dangers = new ArrayList<>(position.threats(position.toMove().other()));
        dangers.removeIf(cell -> cell.row() > position.height(cell.column()) + 1);
        Tactics.dangers(position).stream().filter(Move::isPop).forEach(pop -> dangers.add(new Hole(pop.column(), 0)));
        return dangers;
    }
}
