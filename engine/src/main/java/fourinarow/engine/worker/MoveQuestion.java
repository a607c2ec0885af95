package fourinarow.engine.worker;

import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** Where does the computer play? The same seed, rung and position give the same move. */
public record MoveQuestion(Replay game, Rung rung, int seed) implements Question<Choice> {
    @Override
    public String text() {
        return "move " + game + " " + rung.name() + " " + seed;
    }

    @Override
    public Optional<Choice> read(String reply) {
        return Codec.read(reply, words -> new Choice(words.legalMove(game.board()), words.number(0, 1) == 1));
    }

    static String write(Choice choice) {
        return choice.move().toString() + (choice.guessed() ? " 1" : " 0");
    }
}
