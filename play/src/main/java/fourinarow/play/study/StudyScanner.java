package fourinarow.play.study;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;

/** Cuts a study's text into words, quoted texts and notes, and knows the line that it has reached. */
final class StudyScanner {
    static final char END = '\uFFFF';
    /** What editors and chats put where a space would do. */
    private static final String BLANKS = "\u00A0\u2007\u202F\u3000\uFEFF\u200B\u200E\u200F";

    private static final String BRACKETS = "(){}[]\"";

    private final String text;
    private int at;
    private int line = 1;
    private int counted;

    StudyScanner(String text) {
        this.text = text;
    }

    /** The next character that is no space, or {@link #END}. */
    char peek() {
        while (at < text.length() && isBlank(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : END;
    }

    /** Passes the next character, if it is this one. */
    boolean takes(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    /** Up to the next space or bracket, but a move's number ends with its points. Empty at a bracket. */
    String peekWord() {
        peek();
        int end = at;
        while (end < text.length() && !isBlank(text.charAt(end)) && BRACKETS.indexOf(text.charAt(end)) < 0) {
            if (end > at && isPoint(text.charAt(end - 1)) && !isPoint(text.charAt(end))) {
                break;
            }
            end++;
        }
        return text.substring(at, end);
    }

    String word() {
        String word = peekWord();
        at += word.length();
        return word;
    }

    /** Passes these characters, if they come next. */
    boolean takes(String wanted) {
        peek();
        boolean found = text.startsWith(wanted, at);
        at += found ? wanted.length() : 0;
        return found;
    }

    /** All before a closing character, which is passed too. A backslash keeps that, a bracket or itself from counting. */
    String upTo(char close) throws Misreading {
        StringBuilder inner = new StringBuilder();
        for (int i = at; i < text.length(); i++) {
            if (text.charAt(i) == close) {
                at = i + 1;
                return inner.toString();
            }
            boolean escapes =
                    text.charAt(i) == '\\' && i + 1 < text.length() && ("\\[" + close).indexOf(text.charAt(i + 1)) >= 0;
            i += escapes ? 1 : 0;
            inner.append(text.charAt(i));
        }
        throw fault(say("reading.not-closed").with("sign", "" + close));
    }

    /** Counted from 1. */
    int line() {
        for (; counted < at; counted++) {
            boolean lone = text.charAt(counted) == '\r' && !text.startsWith("\n", counted + 1);
            line += text.charAt(counted) == '\n' || lone ? 1 : 0;
        }
        return line;
    }

    Misreading fault(Message cause) {
        return new Misreading(say("reading.at").with("line", line()).with("cause", cause));
    }

    static boolean isPoint(char c) {
        return c == '.' || c == '…';
    }

    private static boolean isBlank(char c) {
        return c <= ' ' || c == ',' || (c > '~' && BLANKS.indexOf(c) >= 0);
    }
}
