package fourinarow.web.build;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.util.ULocale;
import fourinarow.play.messages.MessageFile;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One catalogue, made ready for the page. English stands in for whatever it lacks. */
final class Language {
    /** How the HTML and the manifest name a text. */
    static final Pattern PLACEHOLDER = Pattern.compile("(\"?)\\{\\{([\\w.-]+)}}");

    static final String NAME = "language.name";
    static final String LOCALE = "language.locale";

    private final String tag;
    private final Map<String, String> own;
    private final Map<String, String> english;

    Language(String tag) {
        this(tag, MessageFile.read(tag), MessageFile.read("en"));
    }

    Language(String tag, Map<String, String> own, Map<String, String> english) {
        this.tag = tag;
        this.own = own;
        this.english = english;
    }

    String wordsFile() {
        return tag + ".json";
    }

    String laterFile() {
        return tag + "-later.json";
    }

    /** Not hashed: an installed game looks for its manifest where it found it. */
    String manifestFile() {
        return tag.equals("en") ? "manifest.json" : "manifest." + tag + ".json";
    }

    /** Its entry in {@code languages.js}, once its words are among the site's files. */
    JsonObject summary(PublishedFiles site) {
        return new JsonObject()
                .add("tag", tag)
                .add("name", text(NAME))
                .add("direction", isRightToLeft() ? "rtl" : "ltr")
                .add("title", text("page.name"))
                .add("notLoaded", text("page.not-loaded"))
                .add("words", site.published(wordsFile()))
                .add("later", site.published(laterFile()))
                .add("manifest", manifestFile());
    }

    /** The source, with each placeholder replaced by its text. */
    String fillHtml(String source) {
        return fill(source, text -> text.replace("\"", "&quot;"));
    }

    String fillJson(String source) {
        return fill(source, text -> {
            String quoted = Json.value(text).toString();
            return quoted.substring(1, quoted.length() - 1);
        });
    }

    /** A file for the page, as JSON: some templates, and the patterns of some keys. */
    String bundle(String templates, Predicate<String> wanted) {
        JsonObject parsed = new JsonObject();
        for (String key : english.keySet()) {
            if (wanted.test(key)) {
                String locale = (own.containsKey(key) ? own : english).get(LOCALE);
                parsed.add(key, new ParsedPattern(pattern(key), Objects.requireNonNull(locale)).json());
            }
        }
        return new JsonObject()
                .add("locale", text(LOCALE))
                .add("templates", fillHtml(templates))
                .add("patterns", parsed)
                .toString();
    }

    private String fill(String source, UnaryOperator<String> escapeInQuotes) {
        return PLACEHOLDER.matcher(source).replaceAll(found -> {
            String text = text(found.group(2));
            return Matcher.quoteReplacement(found.group(1).isEmpty() ? text : '"' + escapeInQuotes.apply(text));
        });
    }

    private String text(String key) {
        return new MessageFormat(pattern(key)).format(Map.of());
    }

    /** English is isolated on a right-to-left page, or its full stop would stand at its start. */
    private String pattern(String key) {
        String standIn = Objects.requireNonNull(english.get(key), key);
        return own.getOrDefault(key, isRightToLeft() ? "\u2066" + standIn + "\u2069" : standIn);
    }

    private boolean isRightToLeft() {
        return ULocale.forLanguageTag(tag).isRightToLeft();
    }
}
