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
    private final Map<String, String> properties = new LinkedHashMap<>();

    /** Throws {@link IllegalArgumentException}, with a message that can be shown, for any other text. */
    public PostgresUrl(String text) {
        Matcher url = FORM.matcher(text.strip());
        if (!url.matches()) {
            throw new IllegalArgumentException("must look like postgresql://user:password@host:5432/name");
        }
        place = url.group("place");
        for (String name : List.of("user", "password")) {
            Optional.ofNullable(url.group(name)).ifPresent(value -> properties.put(name, decode(value)));
        }
        Pattern.compile("([^&=]+)=?([^&]*)")
                .matcher(Objects.requireNonNullElse(url.group("options"), ""))
                .results()
                .forEach(option -> properties.put(option.group(1), decode(option.group(2))));
    }

    /** Makes a connection each time it is asked. It gives up on a silent database, unless the URL's options differ. */
    public PGSimpleDataSource source() throws SQLException {
        PGSimpleDataSource source = new PGSimpleDataSource();
        try {
            source.setUrl("jdbc:postgresql://" + place);
        } catch (IllegalArgumentException e) {
            throw new SQLException("its port or its name is not valid", e);
        }
        source.setApplicationName("four");
        // The detail quotes the rows, and the log must hold no names or invitations.
        source.setLogServerErrorDetail(false);
        source.setConnectTimeout(5);
        source.setSocketTimeout(10);
        for (Map.Entry<String, String> property : properties.entrySet()) {
            source.setProperty(property.getKey(), property.getValue());
        }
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
