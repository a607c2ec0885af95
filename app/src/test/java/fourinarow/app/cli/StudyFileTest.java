package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyFileTest {
    private static final String STUDY =
            "[Event \"Final\"]\r\n\r\n1. a1 b1 {a note, with 4455 in it} (1... d1 2. d2)\r\n2. a2 c1 3. a3 d1?? 4. a4 1-0\r\n";

    @TempDir
    Path folder;

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("study.pgn"), text).toString();
    }

    @Test
    void aStudyIsReviewedAsItsMainLine() throws IOException {
        List<String> plain = Run.of("review", "1213141").out();
        assertThat(plain).isNotEmpty();
        assertThat(Run.of("review", "--file", file(STUDY)).out()).containsSubsequence(plain);
        assertThat(Run.reading(STUDY, "review", "--file", "-").out()).containsSubsequence(plain);
    }

    @Test
    void itsHeadingsNameTheGameAndTheBoardWhoseDiscsAreNotJudged() throws IOException {
        String study = "[Rules \"4x4\"]\n[Board \"..../..../..../RY..\"]\n2. a2 b2";
        Run run = Run.of("review", "--json", "--file", file(study));
        assertThat(Json.parse(run.out().get(0)).asArray())
                .map(move -> move.asObject().get("move").asInt())
                .containsExactly(3, 4);
    }

    @Test
    void aFaultIsRefusedWithItsLine() throws IOException {
        Run run = Run.of("review", "--file", file(STUDY.replace("a3", "a5")));
        assertThat(run.status()).isNotZero();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).singleElement().asString().contains("Line 4: 3. a5 cannot be played there");
    }
}
