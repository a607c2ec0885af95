package fourinarow.tools.load;

import fourinarow.harness.PostgresProcess;
import fourinarow.harness.ServerProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Troubles servers and their database under a crowd, and waits each time until every game has moved again. */
final class Outages {
    private final SplittableRandom random = new SplittableRandom(1);
    private final Cluster cluster;
    private final Bots bots;
    private final Crowd crowd;
    private final Consumer<String> progress;
    private int count;

    private interface Blow {
        void strike() throws IOException, InterruptedException;
    }

    Outages(Cluster cluster, Bots bots, Crowd crowd, Consumer<String> progress) {
        this.cluster = cluster;
        this.bots = bots;
        this.crowd = crowd;
        this.progress = progress;
    }

    int count() {
        return count;
    }

    void killServers(int times) throws IOException, InterruptedException {
        for (int i = 0; i < times; i++) {
            ServerProcess server = cluster.servers.get(i % cluster.servers.size());
            endServer("Kill " + (i + 1) + " of " + times, server, ServerProcess::kill);
        }
    }

    void replaceServers() throws IOException, InterruptedException {
        for (int i = 0; i < cluster.servers.size(); i++) {
            endServer("Replacing server " + (i + 1), cluster.servers.get(i), ServerProcess::stop);
        }
    }

    void killDatabase(int times) throws IOException, InterruptedException {
        for (int i = 0; i < times; i++) {
            PostgresProcess postgres = cluster.postgres.orElseThrow();
            suffer("Database kill " + (i + 1) + " of " + times, () -> {
                postgres.kill();
                postgres.start();
            });
        }
    }

    void freezeServers(int times, Duration time) throws IOException, InterruptedException {
        for (int i = 0; i < times; i++) {
            ServerProcess server = cluster.servers.get(i % cluster.servers.size());
            suffer("Freeze " + (i + 1) + " of " + times, () -> server.freeze(time));
        }
    }

    void lockRooms(int times, Duration time) throws IOException, InterruptedException {
        for (int i = 0; i < times; i++) {
            suffer("Lock " + (i + 1) + " of " + times, () -> cluster.lockRooms(time));
        }
    }

    void setClockWrongly(WrongClock clock) throws IOException, InterruptedException {
        ServerProcess server = cluster.servers.get(0);
        for (Duration ahead : List.of(Duration.ofSeconds(90), Duration.ofDays(31), Duration.ZERO)) {
            suffer("A clock " + ahead.toSeconds() + " s ahead", () -> {
                server.stop();
                clock.restart(server, ahead);
                bots.goHome();
            });
        }
    }

    private void suffer(String what, Blow blow) throws IOException, InterruptedException {
        long start = playOn();
        blow.strike();
        awaitMoves(what, start);
        bots.goHome();
    }

    private void endServer(String what, ServerProcess server, Consumer<ServerProcess> ending)
            throws IOException, InterruptedException {
        long start = playOn();
        ending.accept(server);
        if (cluster.servers.size() == 1) {
            server.restart();
            awaitMoves(what, start);
        } else {
            awaitMoves(what, start);
            server.restart();
        }
        bots.goHome();
    }

    /** Lets the outage fall at any point of a move, and gives that time. */
    private long playOn() throws InterruptedException {
        Thread.sleep(random.nextLong(bots.pace.toMillis()));
        return System.nanoTime();
    }

    private void awaitMoves(String what, long start) throws IOException, InterruptedException {
        count++;
        long back = System.nanoTime();
        bots.awaitNo("games that never resumed", () -> crowd.stalledSince(back));
        progress.accept(what + ": every game had moved again after "
                + Duration.ofNanos(System.nanoTime() - start).toMillis() + " ms; " + bots.measurements.summary());
    }
}
