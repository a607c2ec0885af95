package fourinarow.play.game;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;

/** What players and opponents are called. */
public final class PlayerWords {
    private PlayerWords() {}

    /** "Bear (Hard)", "Fox", "2 Players" or "Online". */
    public static Message kind(Players players) {
        return players.computer().map(PlayerWords::title).orElseGet(() -> kind(players.mode()));
    }

    public static Message kind(Mode mode) {
        return say("kind").with("kind", mode);
    }

    public static Message name(Rung rung) {
        return say("ladder.name").with("rung", rung);
    }

    /** "Fox", or "Bear (Hard)". */
    public static Message title(Rung rung) {
        return level(rung).isNone()
                ? name(rung)
                : say("ladder.with-level").with("name", name(rung)).with("level", level(rung));
    }

    /** Nothing for a rung that is no level. */
    public static Message level(Rung rung) {
        return rung.level().map(level -> say("kind").with("kind", level)).orElse(Message.NONE);
    }

    /** By their name, number or face, or else by their colour. */
    public static Message person(Pair pair, Side side) {
        Person person = pair.of(side);
        if (person.number() > 0) {
            return say("fair.player").with("number", person.number());
        } else if (!person.name().isEmpty()) {
            return say("name").with("name", person.name());
        }
        return person.face()
                .filter(face -> !person.face().equals(pair.of(side.other()).face()))
                .map(PlayerWords::name)
                .orElseGet(() -> BoardWords.side(side));
    }
}
