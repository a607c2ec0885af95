package fourinarow.app.online.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresUrlTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ann:p%40s+s@db.test:5433/four",
                "postgres://ann:p@s+s@db.test:5433/four?sslmode=require",
                "postgresql://db.test:5433/four?user=ann&password=p%40s+s"
            })
    void thePasswordReachesTheDriverAndNoText(String text) throws SQLException {
        PostgresUrl url = new PostgresUrl(text);

        assertThat(List.of(url.source().getUser(), url.source().getPassword())).containsExactly("ann", "p@s+s");
        assertThat(url).hasToString("postgresql://db.test:5433/four");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mysql://ann:hush@db.test/four",
                "postgresql://ann:hush@db.test",
                "postgresql://ann:hush%@db.test/four"
            })
    void aWrongUrlIsNotQuoted(String text) {
        assertThatThrownBy(() -> new PostgresUrl(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageNotContaining("hush");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "db.test/four                      | verify-full",
                "10.0.0.5:5432/four                | verify-full",
                "localhost,db.test/four            | verify-full",
                "localhost/four?sslrootcert=system | verify-full",
                "db.test/four?sslmode=disable      | disable",
                "localhost/four                    |",
                "127.0.0.1:5433,[::1]:5432/four    |"
            })
    void offThisMachineTheCertificateIsCheckedUnlessTheAddressSaysOtherwise(String place, String mode)
            throws SQLException {
        assertThat(new PostgresUrl("postgresql://" + place).source().getSslMode())
                .isEqualTo(mode);
    }

    @Test
    void theDriversOwnOptionsStillWorkAndAnUnknownOneIsNamed() throws SQLException {
        assertThat(new PostgresUrl("postgresql://db.test/four?socketTimeout=7")
                        .source()
                        .getSocketTimeout())
                .isEqualTo(7);
        assertThatThrownBy(new PostgresUrl("postgresql://db.test/four?ssl_mode=require")::source)
                .hasMessageContaining("ssl_mode");
        assertThatThrownBy(new PostgresUrl("postgresql://db.test/four?connect_timeout=1m")::source)
                .hasMessageContaining("seconds");
    }
}
