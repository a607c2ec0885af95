package fourinarow.harness;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A pooler in transaction mode on loopback, in front of one database. */
public final class PgBouncer implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("four-pgbouncer");
    private final String url;
    private final Process process;

    public PgBouncer(String databaseUrl) throws IOException {
        URI database = URI.create(databaseUrl);
        int port = Scratch.freePort();
        // It cannot keep a prepared statement for a client.
        url = databaseUrl.replace(":" + database.getPort() + "/", ":" + port + "/") + "?prepareThreshold=0";
        Path config = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d user=%s
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = any
                pool_mode = transaction
                ignore_startup_parameters = extra_float_digits
                """.formatted(
                        database.getPort(), database.getUserInfo().replace(":", " password="), port));
        List<String> command =
                new ArrayList<>(List.of(Programs.need("pgbouncer").toString(), config.toString()));
        if (PostgresProcess.ROOT) {
            folder.toFile().setExecutable(true, false);
            command.add("--user=postgres");
        }
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
        if (process.inputReader().lines().noneMatch(line -> line.contains("process up"))) {
            throw new IOException("PgBouncer did not start");
        }
    }

    public String url() {
        return url;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        Scratch.delete(folder);
    }
}
