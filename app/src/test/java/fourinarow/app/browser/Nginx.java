package fourinarow.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.harness.Programs;
import fourinarow.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A real nginx on loopback, with all its files in one folder. */
final class Nginx implements AutoCloseable {
    private final Path program = Programs.need("nginx");
    private final Path folder;
    private final int port;
    private Process process;

    Nginx(Path folder) throws IOException {
        this.folder = folder;
        port = Scratch.freePort();
    }

    String url() {
        return "http://lan.test:" + port + "/";
    }

    String secureUrl() {
        return "https://lan.test:" + port + "/";
    }

    /** Takes the inside of a {@code server} block, and serves it over plain http. */
    void start(String directives) throws IOException, InterruptedException {
        run("server { listen 127.0.0.1:%d; %s }".formatted(port, directives));
    }

    /** Takes the inside of an {@code http} block, and gives its server our port and a new certificate. */
    void startWithTls(String directives) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Programs.need("openssl").toString()));
        command.addAll(List.of(
                "req -x509 -newkey rsa:2048 -nodes -subj /CN=lan.test -keyout site.key -out site.pem".split(" ")));
        assertThat(new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
        run(directives
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replaceAll("/etc/ssl/\\S+\\.(pem|key)", "site.$1")
                .replace("/var/log/nginx/error.log", "nginx.log"));
    }

    String logs() throws IOException {
        return Files.readString(folder.resolve("access.log")) + Files.readString(folder.resolve("nginx.log"));
    }

    private void run(String directives) throws IOException, InterruptedException {
        Path config = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off;
                master_process off;
                pid nginx.pid;
                events {}
                http {
                    types { text/html html; text/css css; application/javascript js; image/svg+xml svg; application/json json; }
                    access_log access.log;
                    client_body_temp_path tmp; proxy_temp_path tmp;
                    fastcgi_temp_path tmp; scgi_temp_path tmp; uwsgi_temp_path tmp;
                    %s
                }
                """.formatted(directives));
        process = new ProcessBuilder(program.toString(), "-p", folder + "/", "-e", "nginx.log", "-c", config.toString())
                .start();
        // It writes this file once it listens.
        while (!Files.exists(folder.resolve("nginx.pid"))) {
            if (!process.isAlive()) {
                throw new IOException(Files.readString(folder.resolve("nginx.log")));
            }
            Thread.sleep(20);
        }
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroy();
            process.onExit().join();
        }
    }
}
