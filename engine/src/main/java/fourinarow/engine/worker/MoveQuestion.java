package fourinarow.engine.worker;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Rung;
import java.util.Optional;

/** Where does the computer play? The same seed, rung and position give the same column. */
public record MoveQuestion(Game game, Rung rung, int seed) implements Question<Column> {
    @Override
    public String text() {
        return "move " + game + " " + rung.name() + " " + seed;
    }

    @Override
    public Optional<Column> read(String reply) {
        return Codec.read(reply, words -> words.columnWithRoom(game.position()));
    }
}
