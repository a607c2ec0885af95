package fourinarow.app.dev;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Tactics;
import java.util.List;
import java.util.stream.Stream;

/** Who can take a seat in a seeded game: the four levels, and two yardsticks. */
enum Contender {
    RANDOM,
    /** Wins, blocks and avoids handing over a win; otherwise random. */
    CAREFUL,
    EASY,
    MEDIUM,
    HARD,
    CRAZY;

    /** A whole game. */
    static Game play(Contender red, Contender yellow, Opponent levels, int seed) {
        Game game = Game.NEW;
        while (!game.position().isOver()) {
            Contender player = game.position().toMove() == Side.RED ? red : yellow;
            game = game.play(player.move(game.position(), levels, seed));
        }
        return game;
    }

    private Column move(Position position, Opponent levels, int seed) {
        return switch (this) {
            case RANDOM -> Dice.forMove(seed, position).pick(position.legalMoves());
            case CAREFUL -> Dice.forMove(seed, position).pick(carefulChoices(position));
            default -> levels.move(position, Level.valueOf(name()), seed);
        };
    }

    private static List<Column> carefulChoices(Position position) {
        return Stream.of(Tactics.wins(position), Tactics.blocks(position), Tactics.notUnderThreat(position))
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElseGet(position::legalMoves);
    }
}
