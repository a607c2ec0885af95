package fourinarow.play.protocol;

/** Why the server did not do as it was asked. */
public enum Denial {
    /** Not a message of the protocol. */
    MALFORMED,
    /** The client's version of the protocol cannot follow this room or tournament. */
    OUTDATED,
    /** The room or the tournament never existed, or has expired. */
    NO_ROOM,
    /** The seat, the name in a tournament, or the new id is someone else's. */
    TAKEN,
    /** A watcher tried to act. */
    NO_SEAT,
    /** Out of turn, late, or against the rules. */
    ILLEGAL,
    /** The database could not be written. The same request may be sent again. */
    NOT_SAVED,
    /** Too many messages or new rooms from one sender. */
    TOO_FAST,
    /** The server or the room has no place left. */
    FULL
}
