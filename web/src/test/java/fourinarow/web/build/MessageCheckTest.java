package fourinarow.web.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MessageCheckTest {
    private static final Map<String, String> CATALOGUE =
            Map.of("hello", "Hello", "discs", "{who}: {n, plural, one {# disc} other {# discs}}");

    @TempDir
    Path folder;

    @Test
    void usesThatFitPass() throws IOException {
        assertThat(faults("say(\"discs\").with(\"who\", say(\"hello\")).with(\"n\", 2).asSentence()"))
                .isEmpty();
    }

    @Test
    void aMissingKeyAnUnusedKeyAndWrongArgumentsAreEachNamed() throws IOException {
        assertThat(faults("say(\"discs\").with(\"n\", Message.say(\"helo\"))"))
                .containsExactly(
                        "A.java: discs takes [n, who], and is given [n]",
                        "A.java: helo is missing",
                        "hello is not used");
    }

    @Test
    void aKeyThatIsWorkedOutCannotBeCheckedAndIsRefused() throws IOException {
        assertThat(faults("say(key)")).contains("A.java: key is missing");
    }

    @Test
    void aTemplateGivesNoArguments() throws IOException {
        Path html = Files.writeString(folder.resolve("a.html"), "<p title=\"{{hello}}\">{{discs}}</p>");
        assertThat(MessageCheck.faults(CATALOGUE, MessageUse.inTemplate(html)))
                .containsExactly("a.html: discs takes [n, who], and is given []");
    }

    @Test
    void aPatternThatThePageCannotFormatIsRefused() {
        for (String pattern : List.of("{n, plural, one {disc}}", "{n, date}", "{n")) {
            assertThat(MessageCheck.faults(
                            Map.of("key", pattern), List.of(new MessageUse("A.java", "key", Set.of("n")))))
                    .singleElement()
                    .asString()
                    .contains("is malformed");
        }
    }

    private List<String> faults(String expression) throws IOException {
        Path source = Files.writeString(folder.resolve("A.java"), "class A { Object words = " + expression + "; }");
        return MessageCheck.faults(CATALOGUE, MessageUse.inJava(List.of(source)));
    }
}
