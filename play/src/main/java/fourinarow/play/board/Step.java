package fourinarow.play.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Move;
import fourinarow.play.messages.Message;
import java.util.List;

/**
 * One idea of an explanation: a picture, and the words for it.
 *
 * @param headline none if the screen's own still fits
 * @param bars the columns that it compares, if any
 */
public record Step(Scene scene, Message headline, Message text, List<Bar> bars) {
    /** A column's chances, in percent and in words. */
    public record Bar(Move move, int percent, Message figure) {}

    public Step(Scene scene, Message headline, Message text) {
        this(scene, headline, text, List.of());
    }

    public Step(Scene scene, Message text) {
        this(scene, Message.NONE, text);
    }

    /** All of it, for those who cannot see it. */
    public Message words() {
        Message words = headline.asSentence();
        for (Bar bar : bars) {
            words = words.then(say("step.bar").with("column", bar.move).with("figure", bar.figure));
        }
        return words.then(text);
    }
}
