package fourinarow.play.backup;

/** What came of restoring a file. */
public sealed interface Restoration {
    /** Whether all that the file holds is now in this browser. */
    boolean isWhole();

    /** Nothing was changed. */
    enum Refused implements Restoration {
        NOT_A_BACKUP,
        CUT_SHORT,
        NEWER;

        @Override
        public boolean isWhole() {
            return false;
        }
    }

    /**
     * Counts of records.
     *
     * @param games finished games that were new here
     * @param others any other records that were new here, or newer
     * @param damaged left out
     * @param unsaved those of the games and others that found no room, and last only as long as the page
     */
    record Done(int games, int others, int damaged, int unsaved) implements Restoration {
        @Override
        public boolean isWhole() {
            return damaged == 0 && unsaved == 0;
        }
    }
}
