package fourinarow.engine.worker;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Score;
import java.util.Optional;

/** What does the side to move score by playing this column, which has room? Empty if it is not known yet. */
public record ColumnQuestion(Game game, Column column) implements Question<Optional<Score>> {
    @Override
    public String text() {
        return "column " + game + " " + column.number();
    }

    @Override
    public Optional<Optional<Score>> read(String reply) {
        return Codec.read(reply, words -> words.optional(Codec::score));
    }
}
