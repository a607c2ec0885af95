package fourinarow.engine.game;

import fourinarow.engine.opponent.Dice;
import java.util.List;
import java.util.stream.IntStream;

/** Seeded games of random legal moves, for property tests. */
public final class RandomGames {
    private RandomGames() {}

    /** Games played to their end. */
    public static List<Game> finished(int count) {
        return IntStream.range(0, count).mapToObj(RandomGames::play).toList();
    }

    /** Every position of those games before the end. */
    public static List<Position> positions(int games) {
        return finished(games).stream()
                .flatMap(game -> IntStream.range(0, game.length()).mapToObj(game::first))
                .map(Game::position)
                .toList();
    }

    private static Game play(int seed) {
        Dice dice = new Dice(seed);
        Game game = Game.NEW;
        while (!game.position().isOver()) {
            game = game.play(dice.pick(game.position().legalMoves()));
        }
        return game;
    }
}
