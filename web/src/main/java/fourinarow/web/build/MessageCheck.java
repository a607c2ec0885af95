package fourinarow.web.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.play.course.Course;
import fourinarow.play.course.Lesson;
import fourinarow.play.messages.MessageFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fails the build unless the catalogue has exactly the keys and arguments that the code and the HTML use, and each translation fits it. */
public final class MessageCheck {
    private MessageCheck() {}

    /** Takes the folder of the {@code web} module. */
    public static void main(String[] args) throws IOException {
        Path web = Path.of(args[0]);
        List<MessageUse> uses = MessageUse.inJava(javaSources(web));
        for (String extension : List.of(".html", ".json")) {
            for (Path file : files(web.resolve("src/main/site"), extension)) {
                uses.addAll(MessageUse.inTemplate(file));
            }
        }
        for (Lesson lesson : Course.read(new String(SiteBuilder.resource(Course.RESOURCE), UTF_8))
                .lessons()) {
            lesson.sentences().forEach(words -> uses.add(new MessageUse(Course.RESOURCE, words.key(), Set.of())));
        }
        uses.add(new MessageUse("languages.js", Language.NAME, Set.of()));
        Map<String, String> english = MessageFile.read("en");
        refuse("The catalogue does not fit its uses", faults(english, uses));

        List<String> faults = new ArrayList<>();
        for (String tag : MessageFile.languages()) {
            TranslationCheck check = new TranslationCheck(tag, MessageFile.read(tag), english);
            check.gaps().forEach(System.err::println);
            faults.addAll(check.faults());
        }
        refuse("A translation does not fit the English", faults);
    }

    /** All that may have something to say. */
    static List<Path> javaSources(Path web) throws IOException {
        List<Path> java = new ArrayList<>(files(web.resolve("src/main/java"), ".java"));
        java.addAll(files(web.resolveSibling("play/src/main/java"), ".java"));
        return java;
    }

    private static void refuse(String heading, List<String> faults) {
        if (!faults.isEmpty()) {
            throw new IllegalStateException(heading + ":\n" + String.join("\n", faults));
        }
    }

    static List<String> faults(Map<String, String> catalogue, List<MessageUse> uses) {
        List<String> faults = new ArrayList<>();
        Set<String> unused = new TreeSet<>(catalogue.keySet());
        for (MessageUse use : uses) {
            unused.remove(use.key());
            fault(catalogue.get(use.key()), use.arguments())
                    .ifPresent(fault -> faults.add(use.file() + ": " + use.key() + " " + fault));
        }
        unused.forEach(key -> faults.add(key + " is not used"));
        return faults;
    }

    private static Optional<String> fault(@Nullable String pattern, Set<String> given) {
        if (pattern == null) {
            return Optional.of("is missing");
        }
        try {
            Set<String> taken = new ParsedPattern(pattern, "en").arguments();
            return taken.equals(given) ? Optional.empty() : Optional.of("takes " + taken + ", and is given " + given);
        } catch (IllegalArgumentException malformed) {
            return Optional.of("is malformed: " + malformed.getMessage());
        }
    }

    private static List<Path> files(Path folder, String extension) throws IOException {
        try (Stream<Path> tree = Files.walk(folder)) {
            return tree.filter(file -> file.toString().endsWith(extension)).toList();
        }
    }
}
