package fourinarow.app.match;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;

/** Whoever takes a seat in a refereed game. */
public interface Mover {
    /** The move in an unfinished game. The seed is the game's. */
    Column move(Game game, int seed) throws Forfeit;
}
