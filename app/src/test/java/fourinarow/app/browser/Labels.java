package fourinarow.app.browser;

import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.MessagePatternUtil;
import com.ibm.icu.text.MessagePatternUtil.ArgNode;
import com.ibm.icu.text.MessagePatternUtil.MessageContentsNode;
import com.ibm.icu.text.MessagePatternUtil.MessageNode;
import com.ibm.icu.text.MessagePatternUtil.TextNode;
import fourinarow.play.messages.MessageFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lets a test name a control in English, whatever language the page is in. */
final class Labels {
    static final Labels ENGLISH = new Labels(Map.of(), Map.of());

    private final Map<String, String> english;
    private final Map<String, String> translated;

    private Labels(Map<String, String> english, Map<String, String> translated) {
        this.english = english;
        this.translated = translated;
    }

    static Labels in(String language) {
        return new Labels(plainTexts("en"), plainTexts(language));
    }

    /** Matches each of a text's translations, and the text itself, which shows where there is none. */
    Pattern matching(String text) {
        Stream<String> translations = translated.keySet().stream()
                .filter(key -> text.equals(english.get(key)))
                .map(translated::get);
        return Pattern.compile(Stream.concat(Stream.of(text), translations)
                .map(words ->
                        words.replaceAll("[\\\\^$.*+?()\\[\\]{}|/]", "\\\\$0").replaceAll("\\h", "\\\\s"))
                .collect(joining("|", "^\\s*\u2066?(", ")\u2069?\\s*$")));
    }

    /** The texts that have no argument in them, by their key and the cases that lead to them. */
    private static Map<String, String> plainTexts(String language) {
        Map<String, String> texts = new HashMap<>();
        MessageFile.read(language)
                .forEach((key, pattern) -> collect(key, MessagePatternUtil.buildMessageNode(pattern), texts));
        return texts;
    }

    private static void collect(String path, MessageNode message, Map<String, String> texts) {
        List<MessageContentsNode> pieces = message.getContents();
        if (pieces.size() == 1 && pieces.get(0) instanceof TextNode text) {
            texts.put(path, text.getText());
        } else if (pieces.size() == 1 && pieces.get(0) instanceof ArgNode choice && choice.getComplexStyle() != null) {
            choice.getComplexStyle()
                    .getVariants()
                    .forEach(each -> collect(path + " " + each.getSelector(), each.getMessage(), texts));
        }
    }
}
