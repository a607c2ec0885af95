package fourinarow.engine.worker;

import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** How does this game go on with best play, until the point is made? The answer is the longer game; empty if it is not known yet. */
public record LineQuestion(Replay game) implements ExactQuestion<Replay> {
    @Override
    public String text() {
        return "line " + game;
    }

    @Override
    public Optional<Optional<Replay>> read(String reply) {
        return Codec.read(reply, words -> words.optional(this::line));
    }

    private Replay line(Codec words) {
        Replay line = Replay.parse(words.next()).orElse(game.first(0));
        words.check(line.startsWith(game)
                && (line.length() > game.length() || line.board().isOver()));
        return line;
    }
}
