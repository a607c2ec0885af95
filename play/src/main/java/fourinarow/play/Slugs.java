package fourinarow.play;

import java.util.Optional;

/** How saves, links and markup spell a constant: {@code TWO_PLAYERS} is {@code two-players}. */
public final class Slugs {
    private Slugs() {}

    public static String of(Enum<?> constant) {
        // toLowerCase would bring the locale tables into the page.
        char[] letters = constant.name().toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] == '_' ? '-' : (char) (letters[i] | ' ');
        }
        return new String(letters);
    }

    public static <E extends Enum<E>> Optional<E> find(String name, E[] constants) {
        for (E constant : constants) {
            if (constant.name().length() == name.length() && of(constant).equals(name)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
