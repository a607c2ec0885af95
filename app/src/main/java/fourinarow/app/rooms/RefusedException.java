package fourinarow.app.rooms;

import fourinarow.play.protocol.Refusal;

/** A request that changes nothing, and why. */
final class RefusedException extends Exception {
    final Refusal reason;

    RefusedException(Refusal reason) {
        super(reason.name(), null, false, false);
        this.reason = reason;
    }

    static void require(boolean condition, Refusal otherwise) throws RefusedException {
        if (!condition) {
            throw new RefusedException(otherwise);
        }
    }
}
