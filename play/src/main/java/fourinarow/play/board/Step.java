package fourinarow.play.board;

import fourinarow.play.messages.Message;

/**
 * One idea of an explanation: a picture, and the words for it.
 *
 * @param headline none if the screen's own still fits
 */
public record Step(Scene scene, Message headline, Message text) {
    public Step(Scene scene, Message text) {
        this(scene, Message.NONE, text);
    }
}
