package fourinarow.engine.worker;

import fourinarow.engine.game.Game;
import java.util.Optional;

/** How does this game go on with best play, until the point is made? The answer is the longer game; empty if it is not known yet. */
public record LineQuestion(Game game) implements Question<Optional<Game>> {
    @Override
    public String text() {
        return "line " + game;
    }

    @Override
    public Optional<Optional<Game>> read(String reply) {
        return Codec.read(reply, words -> words.optional(this::line));
    }

    private Game line(Codec words) {
        Game line = Game.parse(words.next()).orElse(Game.NEW);
        words.check(line.startsWith(game)
                && (line.length() > game.length() || line.position().isOver()));
        return line;
    }
}
