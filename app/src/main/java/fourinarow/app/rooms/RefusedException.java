package fourinarow.app.rooms;

import fourinarow.play.protocol.Denial;

/** A request that changes nothing, and why. */
final class RefusedException extends Exception {
    final Denial reason;

    RefusedException(Denial reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    static void require(boolean condition, Denial otherwise) throws RefusedException {
        if (!condition) {
            throw new RefusedException(otherwise);
        }
    }
}
