package fourinarow.app.match;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;

/** Whoever takes a seat in a refereed game. */
interface Mover {
    /** The move in an unfinished game. The seed is the game's. */
    Move move(Replay game, int seed) throws Forfeit;
}
