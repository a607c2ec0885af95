package fourinarow.play.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachTest {
    @ParameterizedTest
    @CsvSource({
        "http://127.0.0.1:4242/, THIS_DEVICE",
        "http://localhost, THIS_DEVICE",
        "http://0.0.0.0:80/, THIS_DEVICE",
        "http://[::1]:4242/, THIS_DEVICE",
        "http://192.168.1.5:4242/, LOCAL_NETWORK",
        "http://172.31.0.1/, LOCAL_NETWORK",
        "http://[fd00::5]/, LOCAL_NETWORK",
        "http://laptop:4242/, LOCAL_NETWORK",
        "http://laptop.local/, LOCAL_NETWORK",
        "http://172.32.0.1/, ANYONE",
        "https://10.example.org/, ANYONE",
        "https://localhost.example.org/a:b/, ANYONE"
    })
    void anAddressTellsWhoCanOpenIt(String url, Reach reach) {
        assertThat(Reach.of(url)).isEqualTo(reach);
    }
}
