package fourinarow.play.game;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Rules;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import java.util.List;

/** What a game is called, and how it differs from the classic one. */
public final class RulesWords {
    private RulesWords() {}

    /** "Pop Out", or "5 × 9, line of 3". */
    public static Message name(Rules rules) {
        return Preset.of(rules)
                .map(preset -> say("rules.preset").with("preset", preset))
                .orElseGet(() -> say("rules.own")
                        .with("size", size(rules))
                        .with("line", rules.line())
                        .with("pop", rules.popOut()));
    }

    /** The same, but nothing for the classic game. */
    public static Message tag(Rules rules) {
        return rules.isClassic() ? Message.NONE : name(rules);
    }

    /** Some words about a game, and then its name unless it is the classic one. */
    public static Message after(Message words, Rules rules) {
        return rules.isClassic()
                ? words
                : say("rules.after").with("words", words).with("game", name(rules));
    }

    public static Message size(Rules rules) {
        return say("rules.size").with("columns", rules.width()).with("rows", rules.height());
    }

    /** Whole sentences; none for the classic game. */
    public static Message brief(Rules rules) {
        return rules.isClassic()
                ? Message.NONE
                : name(rules).asSentence().then(rules.popOut() ? say("rules.pop") : aim(rules));
    }

    /** All that a first-time player needs, a paragraph each. */
    public static List<Message> explanation(Rules rules, boolean touch) {
        return rules.popOut()
                ? List.of(
                        aim(rules).then(say("rules.pop")),
                        say("rules.pop-how").with("touch", touch),
                        say("rules.pop-endings"))
                : List.of(aim(rules));
    }

    private static Message aim(Rules rules) {
        return say("rules.aim")
                .with("line", BoardWords.line(rules))
                .with("columns", rules.width())
                .with("rows", rules.height());
    }
}
