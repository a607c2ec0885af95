package fourinarow.web.build;

import com.eclipsesource.json.JsonObject;
import com.ibm.icu.text.MessageFormat;
import fourinarow.play.messages.MessageFile;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One catalogue, made ready for the page. */
final class Language {
    /** How the HTML and the manifest name a text. */
    static final Pattern PLACEHOLDER = Pattern.compile("(\"?)\\{\\{([\\w.-]+)}}");

    private final Map<String, String> patterns;

    Language(String tag) {
        patterns = MessageFile.read(tag);
    }

    /** The source, with each placeholder replaced by its text. */
    String fill(String source) {
        return PLACEHOLDER.matcher(source).replaceAll(found -> {
            String text = new MessageFormat(Objects.requireNonNull(patterns.get(found.group(2)), found.group(2)))
                    .format(Map.of());
            boolean inQuotes = !found.group(1).isEmpty();
            return Matcher.quoteReplacement(inQuotes ? '"' + text.replace("\"", "&quot;") : text);
        });
    }

    /** All that the page needs of this language, as JSON: its templates, and the patterns that are not for the templates alone. */
    String bundle(String templates, String script) {
        JsonObject parsed = new JsonObject();
        patterns.forEach((key, pattern) -> {
            if (!templates.contains("{{" + key + "}}") || script.contains('"' + key + '"')) {
                parsed.add(key, new ParsedPattern(pattern).json());
            }
        });
        return new JsonObject()
                .add("locale", "en-GB")
                .add("templates", fill(templates))
                .add("patterns", parsed)
                .toString();
    }
}
