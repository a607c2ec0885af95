package fourinarow.engine.worker;

import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Rung;
import java.util.Optional;

/** Where does the computer play? The same seed, rung and position give the same column. */
public record MoveQuestion(Game game, Rung rung, int seed) implements Question<Choice> {
    @Override
    public String text() {
        return "move " + game + " " + rung.name() + " " + seed;
    }

    @Override
    public Optional<Choice> read(String reply) {
        return Codec.read(reply, words -> new Choice(words.columnWithRoom(game.position()), words.number(0, 1) == 1));
    }

    static String write(Choice choice) {
        return choice.column().number() + (choice.guessed() ? " 1" : " 0");
    }
}
