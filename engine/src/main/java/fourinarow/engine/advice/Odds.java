package fourinarow.engine.advice;

/**
 * How one side fared in replays between ordinary players, in percent. An estimate, unless the game is over.
 *
 * @param points its share of the points, a draw being half of one: its chances
 * @param wins the replays that it won
 */
public record Odds(int points, int wins) {}
