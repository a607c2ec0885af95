package fourinarow.app.browser;

import fourinarow.app.Programs;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;

/** A real nginx on loopback, with all its files in one folder. */
final class Nginx implements AutoCloseable {
    private final Path program = Programs.need("nginx");
    private final Path folder;
    private final int port;
    private Process process;

    Nginx(Path folder) throws IOException {
        this.folder = folder;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    String url() {
        return "http://lan.test:" + port + "/";
    }

    /** Takes the inside of a {@code server} block. */
    void start(String directives) throws IOException, InterruptedException {
        Path config = Files.writeString(folder.resolve("nginx.conf"), """
                daemon off;
                master_process off;
                pid nginx.pid;
                events {}
                http {
                    types { text/html html; text/css css; application/javascript js; image/svg+xml svg; }
                    access_log off;
                    client_body_temp_path tmp; proxy_temp_path tmp;
                    fastcgi_temp_path tmp; scgi_temp_path tmp; uwsgi_temp_path tmp;
                    server { listen 127.0.0.1:%d; %s }
                }
                """.formatted(port, directives));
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
