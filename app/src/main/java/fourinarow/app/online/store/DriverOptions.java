package fourinarow.app.online.store;

import static java.util.Map.entry;

import fourinarow.play.protocol.Reach;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.ssl.DefaultJavaSSLFactory;

/** Gives the JDBC driver our defaults, and then an address's options, under libpq's names or its own. */
final class DriverOptions {
    private static final int CONNECT_SECONDS = 5;
    private static final int ANSWER_SECONDS = 10;

    private static final Map<String, PGProperty> RENAMED = Map.ofEntries(
            entry("application_name", PGProperty.APPLICATION_NAME),
            entry("channel_binding", PGProperty.CHANNEL_BINDING),
            entry("gssencmode", PGProperty.GSS_ENC_MODE),
            entry("krbsrvname", PGProperty.KERBEROS_SERVER_NAME),
            entry("require_auth", PGProperty.REQUIRE_AUTH),
            entry("sslnegotiation", PGProperty.SSL_NEGOTIATION));

    /** These are for the other programs that share the address. The server needs the primary, and has its own pings. */
    private static final Set<String> PASSED_OVER = Set.of(
            "target_session_attrs",
            "load_balance_hosts",
            "fallback_application_name",
            "client_encoding",
            "keepalives",
            "keepalives_idle",
            "keepalives_interval",
            "keepalives_count",
            "tcp_user_timeout",
            "sslcompression",
            "sslsni");

    private DriverOptions() {}

    static void apply(Map<String, String> options, PGSimpleDataSource source) throws SQLException {
        source.setApplicationName("four");
        source.setTargetServerType("primary");
        // The detail quotes the rows, and the log must hold no names or invitations.
        source.setLogServerErrorDetail(false);
        allow(CONNECT_SECONDS, source);
        for (Map.Entry<String, String> option : options.entrySet()) {
            apply(option.getKey(), option.getValue(), source);
        }
        chooseTrust(options, source);
    }

    /** What to do about a failure to connect, if it is one of TLS. */
    static String advice(SQLException failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.contains("does not support SSL")) {
            return " Turn TLS on there or, on a network that you trust, add sslmode=disable to the address.";
        }
        return message.contains("SSL error") || message.contains("SSL root") || message.contains("hostnameverifier")
                ? " Use a host name that its certificate has, and add sslrootcert=FILE to the address to name the"
                        + " authority that signed it. sslmode=require leaves the check out."
                : "";
    }

    private static void apply(String name, String value, PGSimpleDataSource source) throws SQLException {
        PGProperty property = RENAMED.containsKey(name) ? RENAMED.get(name) : PGProperty.forName(name);
        if (property != null) {
            source.setProperty(property, value);
        } else if (name.equals("connect_timeout")) {
            if (!value.matches("\\d{1,6}")) {
                throw new SQLException("connect_timeout must be a number of seconds");
            }
            allow(Integer.parseInt(value), source);
        } else if (!PASSED_OVER.contains(name)) {
            throw new SQLException("its option " + name + " is not supported");
        }
    }

    /** The driver has a timeout for each step of logging in. */
    private static void allow(int connectSeconds, PGSimpleDataSource source) {
        int answerSeconds = Math.max(ANSWER_SECONDS, connectSeconds);
        source.setConnectTimeout(connectSeconds);
        source.setSocketTimeout(answerSeconds);
        source.setSslResponseTimeout(answerSeconds * 1000);
    }

    private static void chooseTrust(Map<String, String> options, PGSimpleDataSource source) {
        boolean system = "system".equals(options.get("sslrootcert"));
        boolean remote = Stream.of(source.getServerNames()).anyMatch(host -> Reach.of(host) != Reach.THIS_DEVICE);
        if (!options.containsKey("sslmode") && (remote || system)) {
            source.setSslMode("verify-full");
        }
        // Java's own factory knows the system's authorities, and nothing of a client's certificate.
        boolean ownFiles =
                Stream.of("sslrootcert", "sslcert", "sslfactory").anyMatch(options::containsKey) || hasRootFile();
        if (String.valueOf(source.getSslMode()).startsWith("verify") && (system || !ownFiles)) {
            source.setSslfactory(DefaultJavaSSLFactory.class.getName());
        }
    }

    /** Where both the driver and libpq look for an authority. */
    private static boolean hasRootFile() {
        return Files.exists(Path.of(System.getProperty("user.home"), ".postgresql", "root.crt"))
                || Files.exists(Path.of(System.getenv().getOrDefault("APPDATA", "/"), "postgresql", "root.crt"));
    }
}
