package fourinarow.play.backup;

/** What came of restoring a file. */
public sealed interface Restoration {
    /** Whether all that the file holds could be taken in. */
    boolean isWhole();

    /** Nothing was changed. */
    enum Refused implements Restoration {
        NOT_A_BACKUP,
        CUT_SHORT,
        NEWER,
        TOO_LARGE,
        UNREADABLE,
        /** The browser allows the site no storage. */
        BLOCKED;

        @Override
        public boolean isWhole() {
            return false;
        }
    }

    /**
     * Counts of the records that were added, or replaced older ones.
     *
     * @param games finished games
     * @param cutOff those of them that a reset on this device keeps off its scoreboards
     */
    record Added(int games, int cutOff, int others) {}

    /**
     * What was added, and how many records were not.
     *
     * @param damaged left out
     * @param noRoom left out, since the storage is full
     * @param keptSettings whether the file has other settings than this device, which keeps its own
     */
    record Done(Added added, int damaged, int noRoom, boolean keptSettings) implements Restoration {
        @Override
        public boolean isWhole() {
            return damaged == 0 && noRoom == 0;
        }
    }
}
