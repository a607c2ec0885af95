package fourinarow.app.input;

import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.messages.English;
import fourinarow.play.study.Misreading;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Studies in the manner of PGN, one after another. Each gives its main line. */
public record StudyFile(List<StudyReader.Placed> studies) implements Shape {
    /** Empty unless the text is meant as one. An exception's message is the cause, fit to show. */
    public static Optional<StudyFile> of(String text, Rules unlessNamed) throws IOException {
        try {
            return StudyReader.isStudy(text)
                    ? Optional.of(new StudyFile(StudyReader.readAll(text, unlessNamed)))
                    : Optional.empty();
        } catch (Misreading unreadable) {
            throw new IOException(English.of(unreadable.words()), unreadable);
        }
    }

    /** Reads no more of a file than a study may have, and one character to tell that. */
    public static Optional<StudyFile> at(Path path, Rules unlessNamed) throws IOException {
        CharBuffer start = CharBuffer.allocate(Study.MOST_CHARACTERS + 1);
        try (BufferedReader text = TextFile.at(path).open()) {
            while (start.hasRemaining() && text.read(start) >= 0) {}
        }
        return of(start.flip().toString(), unlessNamed);
    }

    /** The game that the first is of. */
    public Rules rules() {
        return studies.get(0).study().start().rules();
    }

    /** As links, which say their game and how many of their discs were given. */
    public List<Item> items() {
        return studies.stream()
                .map(placed -> {
                    Replay line = placed.study().root().end();
                    String link = (line.rules().isClassic() ? "?pos=" : "?game=") + line + "&after="
                            + placed.study().start().discs();
                    return new Item(placed.line(), link, List.of(line.toString()), "");
                })
                .toList();
    }

    @Override
    public void forEach(BufferedReader text, Consumer<Item> action) {
        items().forEach(action);
    }
}
