package fourinarow.web.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the sentences that the set-up panel and a plain game can say. All others are fetched after the first screen. */
final class FirstWords {
    /** All that runs before then, and can speak. */
    private static final List<String> FIRST_CLASSES =
            List.of("Home", "Menu", "LoadingScreen", "RoomWatch", "Updates", "WorkerHost");

    /** Those name these, but make them speak only once all words have come. */
    private static final List<String> LATER_CLASSES = List.of("Bundled", "Lesson", "Placing", "ReviewScreen");

    private static final Pattern CLASS_NAME = Pattern.compile("\\b[A-Z]\\w+");

    private FirstWords() {}

    /** The keys in those classes, and in each that they name in turn. No two classes share a name. */
    static Set<String> keys(List<Path> sources) throws IOException {
        Map<String, Path> unreached = new HashMap<>();
        sources.forEach(file -> unreached.put(file.getFileName().toString().replace(".java", ""), file));
        LATER_CLASSES.forEach(name -> Objects.requireNonNull(unreached.remove(name), name));
        List<Path> reached = new ArrayList<>();
        FIRST_CLASSES.forEach(name -> reached.add(Objects.requireNonNull(unreached.remove(name), name)));
        for (int i = 0; i < reached.size(); i++) {
            CLASS_NAME
                    .matcher(Files.readString(reached.get(i)).replaceAll("(?m)^\\s*(/?\\*|//).*", ""))
                    .results()
                    .forEach(name ->
                            Optional.ofNullable(unreached.remove(name.group())).ifPresent(reached::add));
        }
        return MessageUse.inJava(reached).stream().map(MessageUse::key).collect(Collectors.toSet());
    }
}
