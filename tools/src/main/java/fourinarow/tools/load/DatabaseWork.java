package fourinarow.tools.load;

import fourinarow.harness.PostgresProcess;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;

/** What PostgreSQL has done since it started. */
record DatabaseWork(Duration cpu, long walBytes, long transactions, long writingTransactions) {
    static DatabaseWork of(PostgresProcess postgres) throws IOException {
        String row = postgres.query("""
                SELECT pg_current_wal_lsn() - '0/0', sum(xact_commit + xact_rollback),
                  pg_snapshot_xmax(pg_current_snapshot())
                FROM pg_stat_database""");
        long[] counts =
                Arrays.stream(row.split("\\|")).mapToLong(Long::parseLong).toArray();
        return new DatabaseWork(postgres.cpuTime(), counts[0], counts[1], counts[2]);
    }

    String perMoveSince(DatabaseWork before, double moves) {
        return "For each move PostgreSQL took %.2f ms of CPU, %.0f bytes of WAL and %.2f transactions, %.2f of them writing"
                .formatted(
                        cpu.minus(before.cpu).toMillis() / moves,
                        (walBytes - before.walBytes) / moves,
                        (transactions - before.transactions) / moves,
                        (writingTransactions - before.writingTransactions) / moves);
    }
}
