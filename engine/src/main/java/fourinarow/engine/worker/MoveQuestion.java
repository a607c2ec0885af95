package fourinarow.engine.worker;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Level;
import java.util.Optional;

/** Where does the computer play? The same seed, level and position give the same column. */
public record MoveQuestion(Game game, Level level, int seed) implements Question<Column> {
    @Override
    public String text() {
        return "move " + game + " " + level.name() + " " + seed;
    }

    @Override
    public Optional<Column> read(String reply) {
        return Codec.read(reply, words -> words.columnWithRoom(game.position()));
    }
}
