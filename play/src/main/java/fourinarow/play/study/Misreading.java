package fourinarow.play.study;

import fourinarow.play.messages.Message;

/** Why a text is no study. It may quote that text: show it only as text. */
public final class Misreading extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message words;

    public Misreading(Message words) {
        this.words = words;
    }

    public Message words() {
        return words;
    }
}
