package fourinarow.engine.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodecTest {
    @Test
    void everyNumberInRangeIsRead() {
        for (int number = -21; number <= 21; number++) {
            assertThat(read(Integer.toString(number))).contains(number);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-", "22", "-22", "+1", "01", "-0", "--1", ":", "1.", "٣", "4294967297"})
    void anyOtherWordIsGarbledAndGivesAStandInThatIsInRange(String word) {
        assertThat(read(word)).isEmpty();
        assertThat(new Codec(word).number(-21, 21)).isBetween(-21, 21);
    }

    private static Optional<Integer> read(String reply) {
        return Codec.read(reply, words -> words.number(-21, 21));
    }
}
