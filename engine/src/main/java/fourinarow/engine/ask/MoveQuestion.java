package fourinarow.engine.ask;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import java.util.Optional;

/** Where does the computer play? The same seed, level and position give the same column. */
public record MoveQuestion(Game game, Level level, int seed) implements Question<Column> {
    @Override
    public String text() {
        return "move " + game + " " + level.name() + " " + seed;
    }

    @Override
    public Optional<Column> read(String reply) {
        return Wire.read(reply, wire -> wire.columnWithRoom(game.position()));
    }
}
