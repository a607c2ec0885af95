package fourinarow.play.backup;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;

/** What the player is told after restoring a file. */
public final class BackupWords {
    private BackupWords() {}

    public static Message restoration(Restoration restoration) {
        if (restoration instanceof Restoration.Done done) {
            return added(done)
                    .then(
                            done.added().cutOff() > 0
                                    ? say("backup.cut-off")
                                            .with("games", done.added().cutOff())
                                    : Message.NONE)
                    .then(done.keptSettings() ? say("backup.kept-settings") : Message.NONE)
                    .then(done.damaged() > 0 ? say("backup.damaged").with("saves", done.damaged()) : Message.NONE)
                    .then(done.noRoom() > 0 ? say("backup.no-room").with("saves", done.noRoom()) : Message.NONE);
        }
        return say("backup.refused")
                .with("cause", (Restoration.Refused) restoration)
                .with("megabytes", Backup.MOST_BYTES / 1_000_000)
                .then(say("backup.unchanged"));
    }

    private static Message added(Restoration.Done done) {
        Restoration.Added added = done.added();
        if (added.games() > 0) {
            return say("backup.restored").with("games", added.games()).with("others", added.others());
        } else if (added.others() > 0) {
            return say("backup.restored-no-games").with("others", added.others());
        }
        return done.noRoom() > 0 ? Message.NONE : say("backup.nothing-new").with("else", done.keptSettings());
    }
}
