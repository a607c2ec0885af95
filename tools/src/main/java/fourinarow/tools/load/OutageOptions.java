package fourinarow.tools.load;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** What goes wrong after the timed play, in this order. */
final class OutageOptions {
    @Option(names = "--kills", description = "How often to kill a server outright, after the timed play.")
    private int kills;

    @Option(names = "--database-kills", description = "How often to kill PostgreSQL outright.")
    private int databaseKills;

    @Option(names = "--freezes", description = "How often to hold a server still.")
    private int freezes;

    @Option(names = "--locks", description = "How often to lock PostgreSQL's rooms, as CREATE INDEX does.")
    private int locks;

    @Option(names = "--hold", description = "Seconds that each freeze and each lock lasts.")
    private int hold = 20;

    @Option(
            names = "--wrong-clocks",
            description = "Run a server 90 s ahead, then 31 days ahead, then right again. Needs faketime.")
    private boolean wrongClocks;

    @Option(names = "--replace", description = "At the end, stop and start each server in turn, as in an upgrade.")
    private boolean replace;

    private Optional<WrongClock> wrongClock = Optional.empty();

    /** Fails now, and not at the end of a long run. */
    void prepare(CommandLine command, boolean onPostgres) throws IOException {
        if (kills < 0 || databaseKills < 0 || freezes < 0 || locks < 0 || hold < 0) {
            throw new ParameterException(command, "outages and their seconds start at 0");
        }
        if (databaseKills + locks > 0 && !onPostgres) {
            throw new ParameterException(command, "--database-kills and --locks need --postgres");
        }
        wrongClock = wrongClocks ? Optional.of(WrongClock.find()) : Optional.empty();
    }

    void inflict(Outages outages) throws IOException, InterruptedException {
        outages.killServers(kills);
        outages.killDatabase(databaseKills);
        outages.freezeServers(freezes, Duration.ofSeconds(hold));
        outages.lockRooms(locks, Duration.ofSeconds(hold));
        if (wrongClock.isPresent()) {
            outages.setClockWrongly(wrongClock.get());
        }
        if (replace) {
            outages.replaceServers();
        }
    }
}
