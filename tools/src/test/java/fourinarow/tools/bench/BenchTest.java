package fourinarow.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.tools.DevRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchTest {
    @TempDir
    Path folder;

    @Test
    void theSignatureIsTheSameEachTime() {
        String summary = DevRun.of("bench", "--first", "3").out().get(0);
        assertThat(summary).matches("3 positions, \\d+ nodes, signature \\p{XDigit}{8}");
        assertThat(DevRun.of("bench", "--first", "3").out()).startsWith(summary);
    }

    @Test
    void aPeerIsTimedAndEveryDisagreementIsReported() throws IOException {
        String peer = "sh " + file("peer.sh", "while read -r moves; do echo \"$moves 18\"; done");
        DevRun run = DevRun.of("bench", "--file", file("set.txt", "4455 17\n44553\n"), "--peer", peer);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out().get(2)).contains(peer);
        assertThat(run.err())
                .containsExactly(
                        "\"4455\": we say 18, the file says 17", "\"44553\": we say -18, " + peer + " says 18");
    }

    @Test
    void aPeerThatStopsIsNamed() throws IOException {
        DevRun run = DevRun.of("bench", "--file", file("set.txt", "4455\n"), "--peer", "true");
        assertThat(run.err()).containsExactly("four: true ended without answering \"4455\"");
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
