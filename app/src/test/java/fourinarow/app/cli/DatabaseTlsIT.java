package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.app.Jar;
import fourinarow.harness.PostgresProcess;
import fourinarow.harness.ServerProcess;
import fourinarow.harness.TestPostgres;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A database on loopback, under names that make it look remote. The password is in the environment, as the docs have it. */
class DatabaseTlsIT {
    @TempDir
    Path folder;

    private URI database;

    @Test
    void aRemoteCertificateIsCheckedUnlessTheAddressSaysOtherwise() throws Exception {
        TestPostgres.need();
        try (PostgresProcess postgres = new PostgresProcess("fsync=off")) {
            database = URI.create(postgres.freshUrl());
            assertThatThrownBy(() -> serve("db.test", "", "")).hasMessageContaining("sslmode=disable");

            Path certificate = postgres.certify("db.test");
            String named = "?sslrootcert=" + certificate;
            assertThatThrownBy(() -> serve("db.test", "", "")).hasMessageContaining("sslrootcert=FILE");
            assertThatThrownBy(() -> serve("other.test", named, "")).hasMessageContaining("host name");

            serve("db.test", named + "&channel_binding=require", "");
            serve("db.test", "", systemTrusts(certificate));
            serve("other.test", "?sslmode=require", "");
        }
    }

    /** Throws, with the log, unless the server starts. */
    private void serve(String host, String options, String javaOptions) throws IOException {
        Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost db.test other.test\n");
        Map<String, String> environment = Map.of(
                "PGPASSWORD",
                database.getUserInfo().replace("four:", ""),
                "JDK_JAVA_OPTIONS",
                "-Djdk.net.hosts.file=" + hosts + " " + javaOptions);
        String address = "postgresql://four@" + host + ":" + database.getPort() + database.getPath() + options;
        try (ServerProcess server = new ServerProcess(
                Jar.PATH, Files.createTempDirectory(folder, "server"), environment, "--database=" + address)) {
            assertThat(server.log()).doesNotContain("WARN", "ERROR");
        }
    }

    private String systemTrusts(Path certificate) throws Exception {
        Path file = folder.resolve("authorities");
        KeyStore store = KeyStore.getInstance("JKS");
        store.load(null, null);
        try (InputStream in = Files.newInputStream(certificate);
                OutputStream out = Files.newOutputStream(file)) {
            store.setCertificateEntry(
                    "db", CertificateFactory.getInstance("X.509").generateCertificate(in));
            store.store(out, new char[0]);
        }
        return "-Djavax.net.ssl.trustStore=" + file;
    }
}
