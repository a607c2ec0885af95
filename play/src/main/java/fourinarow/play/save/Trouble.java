package fourinarow.play.save;

/** What the player must be told about their saves. */
public enum Trouble {
    /** The browser allows the site no storage. */
    BLOCKED,
    FULL,
    /** A record could not be read, and was set aside. */
    DAMAGED,
    /** A record is from a later release, and is left alone. */
    NEWER
}
