package fourinarow.app.online.origin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OriginsTest {
    private final Origins atHome =
            new Origins(Optional.empty(), () -> List.of("http://192.168.1.5:4242/"), new Senders(List.of(), () -> {}));

    @Test
    void aHostOnLoopbackInvitesToTheAddressOnTheNetwork() {
        assertThat(atHome.invitationAddress("http://localhost:4242")).contains("http://192.168.1.5:4242/");
        assertThat(atHome.invitationAddress("http://games.test")).isEmpty();
    }
}
