package fourinarow.tools.load;

import fourinarow.harness.PostgresProcess;
import fourinarow.harness.Scratch;
import fourinarow.harness.ServerProcess;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a run plays against: one server on SQLite, or two on a PostgreSQL of their own. */
final class Cluster implements AutoCloseable {
    final List<ServerProcess> servers = new ArrayList<>();
    final Optional<PostgresProcess> postgres;
    private final Path folder;
    private String databaseUrl = "";

    Cluster(Path jar, boolean onPostgres) throws IOException {
        postgres = onPostgres ? Optional.of(new PostgresProcess()) : Optional.empty();
        folder = Files.createTempDirectory("four-load");
        try {
            if (postgres.isPresent()) {
                databaseUrl = postgres.get().freshUrl();
                String database = "--database=" + databaseUrl;
                servers.add(new ServerProcess(jar, folder, database));
                servers.add(new ServerProcess(jar, folder, database));
            } else {
                servers.add(new ServerProcess(jar, folder));
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    List<URI> urls() {
        return servers.stream().map(ServerProcess::url).toList();
    }

    /** Keeps PostgreSQL's rooms from being written for this long. */
    void lockRooms(Duration time) throws IOException {
        postgres.orElseThrow()
                .queryIn(databaseUrl, "LOCK room IN SHARE MODE; SELECT pg_sleep(" + time.toSeconds() + ")");
    }

    /** Of all servers together. */
    Duration cpuTime() {
        return servers.stream().map(ServerProcess::cpuTime).reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public void close() {
        servers.forEach(ServerProcess::close);
        postgres.ifPresent(PostgresProcess::close);
        Scratch.delete(folder);
    }
}
