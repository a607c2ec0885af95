package fourinarow.play.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JoinCodeTest {
    @ParameterizedTest
    @ValueSource(strings = {"BCDFGH", "bcd fgh", " Bcd-fgH "})
    void aCodeIsReadAsPeopleTypeIt(String typed) {
        assertThat(JoinCode.parse(typed)).map(JoinCode::spaced).contains("BCD FGH");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "BCDFG", "BCDFGHJ", "BCDFGA", "BCDFG1", "BCD/FGH"})
    void anythingElseIsNoCode(String typed) {
        assertThat(JoinCode.parse(typed)).isEmpty();
    }
}
