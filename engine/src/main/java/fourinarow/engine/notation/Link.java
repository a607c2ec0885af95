package fourinarow.engine.notation;

import fourinarow.engine.notation.Refusal.Cause;
import java.util.Optional;

/** A link with {@code pos=} or {@code moves=}. */
final class Link {
    private Link() {}

    /** Empty if the line is no link. */
    static Optional<Reading> read(String line) {
        for (String part : Text.split(line, "?&# <>")) {
            if (part.startsWith("pos=") || part.startsWith("moves=")) {
                String value = part.substring(part.indexOf('=') + 1);
                for (String separator : new String[] {"+", "%20", "%2c", "%3b", "%5b", "%5d"}) {
                    value = value.replace(separator, " ");
                }
                MoveList moves = new MoveList(value);
                return Optional.of(moves.read(moves.hasZeroButNoSeven(), false));
            }
        }
        return line.contains("://") ? Optional.of(Refusal.of(Cause.NO_GAME)) : Optional.empty();
    }
}
