package fourinarow.app.online.store;

import com.eclipsesource.json.Json;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One connection, without JDBC's ceremony. */
public final class Sql {
    public interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private interface Use<T> {
        T of(PreparedStatement statement) throws SQLException;
    }

    final Connection connection;

    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Sql(Connection connection) {
        this.connection = connection;
    }

    <T> List<T> query(String select, RowReader<T> reader, Object... values) throws SQLException {
        return withStatement(select, statement -> {
            try (ResultSet row = bind(statement, Arrays.asList(values)).executeQuery()) {
                List<T> rows = new ArrayList<>();
                while (row.next()) {
                    rows.add(reader.read(row));
                }
                return rows;
            }
        });
    }

    long number(String select, Object... values) throws SQLException {
        return query(select, row -> row.getLong(1), values).get(0);
    }

    String text(String select) throws SQLException {
        return query(select, row -> row.getString(1)).get(0);
    }

    /** Returns the number of rows that changed. */
    int update(String change, Object... values) throws SQLException {
        return updateEach(change, List.of(Arrays.asList(values)))[0];
    }

    /** Runs one statement for each list of values, in one trip to the database. A value may be an Optional. */
    int[] updateEach(String change, List<? extends List<?>> values) throws SQLException {
        if (values.isEmpty()) {
            return new int[0];
        }
        return withStatement(change, statement -> {
            for (List<?> row : values) {
                bind(statement, row).addBatch();
            }
            return statement.executeBatch();
        });
    }

    /** Runs statements that have no values. */
    int script(String statements) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return statement.executeUpdate(statements);
        }
    }

    /** The parameter of {@link Database#isAmong}. */
    static String array(Collection<String> strings) {
        return Json.array(strings.toArray(String[]::new)).toString();
    }

    /** A statement that has worked is kept until the connection closes: preparing was a fifth of the work on SQLite. */
    private <T> T withStatement(String text, Use<T> use) throws SQLException {
        PreparedStatement statement =
                prepared.containsKey(text) ? prepared.remove(text) : connection.prepareStatement(text);
        try {
            T result = use.of(statement);
            prepared.put(text, statement);
            return result;
        } catch (SQLException | RuntimeException failure) {
            statement.close();
            throw failure;
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, List<?> values) throws SQLException {
        for (int i = 0; i < values.size(); i++) {
            statement.setObject(i + 1, values.get(i) instanceof Optional<?> value ? value.orElse(null) : values.get(i));
        }
        return statement;
    }
}
