package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

class AddressOptionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0/0", "::/0", "10.0.0.5,0.0.0.0/0"})
    void notEveryoneCanBeAProxy(String proxies) {
        AddressOptions options = new AddressOptions();
        CommandLine command = new CommandLine(options);
        command.parseArgs("--trusted-proxy=" + proxies);

        assertThatThrownBy(() -> options.addresses(command))
                .isInstanceOf(ParameterException.class)
                .hasMessageContaining("claim any address");
    }
}
