package fourinarow.engine.worker;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** What does perfect play make of this move, which is legal, for the side that makes it? Empty if it is not known yet. */
public record ColumnQuestion(Replay game, Move move) implements ExactQuestion<Forecast> {
    @Override
    public String text() {
        return "column " + game + " " + move;
    }

    @Override
    public Optional<Optional<Forecast>> read(String reply) {
        return Codec.read(reply, words -> words.optional(Codec::forecast));
    }
}
