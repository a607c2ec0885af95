package fourinarow.engine.notation;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.notation.Refusal.Cause;
import fourinarow.engine.opponent.Dice;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FuzzTest {
    private static final List<String> SCRAPS = Text.split(
            "0~1~2~4~4444~7~8~-1~-1000~ ~\n~\r~,~.~)~(~[~]~{~}~|~#~?~:~+~x~o~b~d~d1~g7~1. ~99)~board~pos=~://~🔴~⚪~\uD83D~４~\0",
            "~");

    @Test
    void noTextMakesTheReaderThrowAndDamageMeetsEveryKindOfRefusal() {
        List<String> samples = new ArrayList<>(BoardsTest.boards());
        samples.addAll(List.of(
                ".......\n".repeat(4) + "OOOO...\nXXXX...",
                "",
                "1212121",
                "44536 2",
                "445362233116445000",
                ".".repeat(36) + "x.....",
                "moves,score\n4453,2",
                "1) d1 d2 2) e1",
                "http://a/?pos=4453"));
        Set<Cause> causes = EnumSet.of(Cause.TOO_LONG);
        Dice dice = new Dice(1);
        for (int round = 0; round < 10_000; round++) {
            StringBuilder text = new StringBuilder(dice.pick(samples));
            for (int edits = 1 + dice.below(5); edits > 0; edits--) {
                int at = dice.below(text.length() + 1);
                text.replace(at, at + dice.below(3), dice.pick(SCRAPS));
            }
            for (Reading reading : List.of(Notation.read(text.toString()), Notation.readLine(text.toString()))) {
                if (reading instanceof Refusal refusal) {
                    causes.add(refusal.cause());
                }
            }
        }
        assertThat(causes).containsExactly(Cause.values());
    }
}
