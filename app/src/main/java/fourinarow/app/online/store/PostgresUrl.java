package fourinarow.app.online.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.ds.PGSimpleDataSource;

/** A database's address, as {@code psql} takes it. No message and no {@code toString} shows its password. */
public final class PostgresUrl {
    private static final Pattern FORM = Pattern.compile("postgres(?:ql)?://(?:(?<user>[^:/]*?)(?::(?<password>.*))?@)?"
            + "(?<place>(?:(?:[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::\\d{1,5})?,?)++/[^/?@]+)(?:\\?(?<options>.*))?");

    private final String place;
    private final Map<String, String> options = new LinkedHashMap<>();

    /** Throws {@link IllegalArgumentException}, with a message that can be shown, for any other text. */
    public PostgresUrl(String text) {
        Matcher url = FORM.matcher(text.strip());
        if (!url.matches()) {
            throw new IllegalArgumentException("must look like postgresql://user@host:5432/name");
        }
        place = url.group("place");
        Optional.ofNullable(System.getenv("PGPASSWORD")).ifPresent(password -> options.put("password", password));
        for (String name : List.of("user", "password")) {
            Optional.ofNullable(url.group(name)).ifPresent(value -> options.put(name, decode(value)));
        }
        Pattern.compile("([^&=]+)=?([^&]*)")
                .matcher(Objects.requireNonNullElse(url.group("options"), ""))
                .results()
                .forEach(option -> options.put(option.group(1), decode(option.group(2))));
    }

    /** Makes a connection to the primary each time it is asked. It gives up on a silent database. */
    public PGSimpleDataSource source() throws SQLException {
        PGSimpleDataSource source = new PGSimpleDataSource() {
            /** The pool would cut logging in to the second that a move may wait. */
            @Override
            public void setLoginTimeout(int seconds) {}
        };
        try {
            source.setUrl("jdbc:postgresql://" + place);
        } catch (IllegalArgumentException e) {
            throw new SQLException("its port or its name is not valid", e);
        }
        DriverOptions.apply(options, source);
        return source;
    }

    @Override
    public String toString() {
        return "postgresql://" + place;
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException quotesThePassword) {
            throw new IllegalArgumentException("has a % that is not written %25");
        }
    }
}
