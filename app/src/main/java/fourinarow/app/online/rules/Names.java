package fourinarow.app.online.rules;

import fourinarow.play.protocol.Player;

/** What players call themselves, and organisers their tournaments. */
final class Names {
    private Names() {}

    /** On one line, cut to length, without the characters that reorder the text around it. */
    static String tidy(String name) {
        return tidy(name, Player.LONGEST_NAME);
    }

    static String tidy(String name, int longest) {
        int[] kept = name.replaceAll("[\\p{Cc}\\p{Cs}\\u2028-\\u202e\\u2066-\\u2069]", "")
                .strip()
                .codePoints()
                .limit(longest)
                .toArray();
        return new String(kept, 0, kept.length);
    }
}
