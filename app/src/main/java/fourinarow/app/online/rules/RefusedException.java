package fourinarow.app.online.rules;

import fourinarow.play.protocol.Denial;

/** A request that changes nothing, and why. */
public final class RefusedException extends Exception {
    public final Denial reason;

    public RefusedException(Denial reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    public static void require(boolean condition, Denial otherwise) throws RefusedException {
        if (!condition) {
            throw new RefusedException(otherwise);
        }
    }
}
