package fourinarow.app.dev.load;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import org.junit.jupiter.api.Test;

class LoadIT {
    @Test
    void noAcknowledgedMoveOrSeatIsLostWhenTheServerIsKilledUnderLoad() throws Exception {
        Jar.Result result =
                Jar.run("dev", "load", "--games=40", "--pace-ms=200", "--warm-up=0", "--seconds=1", "--kills=2");

        assertThat(result.out()).contains("2 kills, 0 moves or seats lost");
        assertThat(result.err()).containsPattern("Kill 2: all games resumed in \\d+ ms; [1-9]\\d* moves");
        assertThat(result.status()).isZero();
    }
}
