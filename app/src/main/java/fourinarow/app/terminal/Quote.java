package fourinarow.app.terminal;

/** Someone else's text in a message: short, and with nothing that a terminal would obey. */
public final class Quote {
    private static final int LONGEST = 40;

    private Quote() {}

    public static String of(String text) {
        return (text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text).replaceAll("\\p{Cc}", "?");
    }
}
