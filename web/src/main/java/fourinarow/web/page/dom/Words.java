package fourinarow.web.page.dom;

import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSMapLike;

/** Puts messages into words. The build has parsed the catalogue, and written its texts into the templates. */
public final class Words {
    /** A piece of a pattern: plain text, an argument, or a choice by an argument. */
    @JSClass(transparent = true)
    private abstract static class Piece implements JSObject {
        @JSBody(script = "return this.text || null;")
        abstract @Nullable String text();

        @JSProperty
        abstract String getArgument();

        @JSBody(script = "return this.cases || null;")
        abstract @Nullable JSMapLike<JSArray<Piece>> cases();
    }

    private interface Language extends JSObject {
        @JSProperty
        String getTemplates();

        @JSProperty
        JSMapLike<JSArray<Piece>> getPatterns();

        String number(int number);

        String plural(int number);

        String anyOf(String[] alternatives);

        String date(double millis);
    }

    private static @Nullable Language language;

    private Words() {}

    /** Fetches the language, and adds its templates to the page. */
    public static void load(Runnable loaded, Runnable failed) {
        Browser.fetchJson(
                "en.json",
                file -> {
                    language = withFormats(file);
                    View.byId("templates").element().setInnerHTML(language().getTemplates());
                    loaded.run();
                },
                failed);
    }

    public static String of(Message message) {
        return message.isNone() ? "" : format(language().getPatterns().get(message.key()), message.arguments());
    }

    /** A day and a time of day. */
    public static String date(long millis) {
        return language().date((double) millis);
    }

    private static String format(JSArray<Piece> pattern, Map<String, Object> arguments) {
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < pattern.getLength(); i++) {
            Piece piece = pattern.get(i);
            String text = piece.text();
            words.append(text == null ? fill(piece, arguments) : text);
        }
        return words.toString();
    }

    private static String fill(Piece piece, Map<String, Object> arguments) {
        Object value = Objects.requireNonNull(arguments.get(piece.getArgument()));
        JSMapLike<JSArray<Piece>> cases = piece.cases();
        if (cases != null) {
            String kind = value instanceof Integer number ? language().plural(number) : value.toString();
            return format(choose(cases, "=" + value, kind), arguments);
        } else if (value instanceof Integer number) {
            return language().number(number);
        } else if (value instanceof List<?> alternatives) {
            return language().anyOf(alternatives.toArray(new String[0]));
        }
        return value instanceof Message nested ? of(nested) : value.toString();
    }

    private static Language language() {
        return Objects.requireNonNull(language);
    }

    @JSBody(
            params = {"cases", "exact", "kind"},
            script = "return cases[exact] || cases[kind] || cases.other;")
    private static native JSArray<Piece> choose(JSMapLike<JSArray<Piece>> cases, String exact, String kind);

    // Each format is slow to make, so it waits until it is wanted. A backup may hold a time that no calendar has.
    @JSBody(params = "file", script = """
            var numbers, plurals, lists, dates;
            file.number = n => (numbers = numbers || new Intl.NumberFormat(file.locale)).format(n);
            file.plural = n => (plurals = plurals || new Intl.PluralRules(file.locale)).select(n);
            file.anyOf = all => (lists = lists || new Intl.ListFormat(file.locale, {type: 'disjunction'})).format(all);
            file.date = millis => isNaN(new Date(millis)) ? ''
              : (dates = dates || new Intl.DateTimeFormat([], {dateStyle: 'medium', timeStyle: 'short'})).format(millis);
            return file;""")
    private static native Language withFormats(JSObject file);
}
