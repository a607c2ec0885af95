package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FourIT {
    @TempDir
    Path folder;

    @Test
    void theJarKnowsItsVersion() throws Exception {
        assertThat(Jar.run("--version").out()).matches("four \\d+\\.\\d+\\.\\d+\\R");
    }

    @Test
    void aPortInUseGetsOneLineOfAdvice() throws Exception {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Jar.Result result = Jar.run("serve", "--no-open", "--data=" + folder, "--port=" + taken.getLocalPort());

            assertThat(result.status()).isEqualTo(1);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).hasLineCount(1).contains("port " + taken.getLocalPort(), "in use", "--port");
        }
    }

    @Test
    void aPortThatCannotExistIsWrongUsage() throws Exception {
        Jar.Result result = Jar.run("serve", "--port=70000");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).startsWith("--port must be 0 to 65535");
    }

    @Test
    void anExportOntoAFileNamesTheCause() throws Exception {
        Path file = Files.createFile(folder.resolve("site"));

        Jar.Result result = Jar.run("export", file.toString());

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).isEqualToIgnoringNewLines("four: " + file + ": a file is in the way");
    }
}
