package fourinarow.play.words;

import fourinarow.play.backup.Restoration;

/** The Settings screen. */
public final class SettingsWords {
    public static final String RESTORING = "Restoring…";
    public static final String WORKS_OFFLINE = "The game is stored here. All but online play works with no connection.";
    public static final String FETCHING = "The game is not stored here yet, so for now it needs a connection.";
    public static final String NEVER_OFFLINE =
            "The game needs a connection here: browsers store it only from an https address, with site data allowed.";

    private static final String UNCHANGED = " Nothing was changed.";

    private SettingsWords() {}

    public static String fileName(String date) {
        return "four-in-a-row-" + date + ".json";
    }

    public static String backedUp(String fileName) {
        return "Look for " + fileName + " in your downloads.";
    }

    public static String restoration(Restoration restoration) {
        if (restoration instanceof Restoration.Done done) {
            return restored(done) + leftOut(done);
        }
        return switch ((Restoration.Refused) restoration) {
            case NOT_A_BACKUP -> "That file is not a Four in a Row backup." + UNCHANGED;
            case CUT_SHORT -> "That backup is cut short or damaged." + UNCHANGED;
            case NEWER -> "That backup comes from a newer version of the game. Update, and try again." + UNCHANGED;
        };
    }

    private static String restored(Restoration.Done done) {
        if (done.games() > 0) {
            return "Restored " + BoardWords.count(done.games(), "finished game")
                    + (done.others() > 0 ? ", and the rest of the backup." : ".");
        }
        return done.others() > 0 ? "Restored. The backup had no new finished games." : "That backup has nothing new.";
    }

    private static String leftOut(Restoration.Done done) {
        String damaged = " Left out " + BoardWords.count(done.damaged(), "damaged save") + ".";
        String unsaved =
                " This browser has no room for " + BoardWords.count(done.unsaved(), "save") + ", so keep the file.";
        return (done.damaged() > 0 ? damaged : "") + (done.unsaved() > 0 ? unsaved : "");
    }
}
