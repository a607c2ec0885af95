package fourinarow.engine.ask;

import fourinarow.engine.game.Game;
import java.util.Optional;

/** How does this game end with best play? The answer is the whole game; empty if it is not known yet. */
public record LineQuestion(Game game) implements Question<Optional<Game>> {
    @Override
    public String text() {
        return "line " + game;
    }

    @Override
    public Optional<Optional<Game>> read(String reply) {
        return Wire.read(reply, wire -> wire.optional(this::line));
    }

    private Game line(Wire wire) {
        Game line = Game.parse(wire.next()).orElse(Game.NEW);
        wire.check(line.startsWith(game) && line.position().isOver());
        return line;
    }
}
