package fourinarow.engine.ask;

/** Reads the words of a question or a reply, which are parted by single spaces and may be empty. */
public final class Wire {
    private final String text;
    private int at;

    public Wire(String text) {
        this.text = text;
    }

    /** The next word; empty after the last. */
    public String next() {
        int start = Math.min(at, text.length());
        int space = text.indexOf(' ', start);
        int end = space < 0 ? text.length() : space;
        at = end + 1;
        return text.substring(start, end);
    }
}
