package fourinarow.engine.worker;

import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** Roughly what percent of the points does Red get from here between ordinary players? Exact if the game is over; empty if it is not known yet. */
public record ShareQuestion(Replay game) implements Question<Optional<Integer>> {
    @Override
    public String text() {
        return "share " + game;
    }

    @Override
    public Optional<Optional<Integer>> read(String reply) {
        return Codec.read(reply, words -> words.optional(Codec::percent));
    }
}
