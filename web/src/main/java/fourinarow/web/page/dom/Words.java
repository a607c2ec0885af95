package fourinarow.web.page.dom;

import fourinarow.play.messages.Isolation;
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

        /** Whose rules a plural follows: English's, in a sentence that is not translated yet. */
        @JSProperty
        abstract String getLocale();

        @JSBody(script = "return this.cases || null;")
        abstract @Nullable JSMapLike<JSArray<Piece>> cases();
    }

    private interface Language extends JSObject {
        @JSProperty
        boolean isRightToLeft();

        @JSProperty
        JSMapLike<JSArray<Piece>> getPatterns();

        String number(int number);

        String plural(int number, String locale);

        String anyOf(String[] alternatives);

        String date(double millis);
    }

    private static @Nullable Language language;

    private Words() {}

    static void use(JSObject file) {
        language = withFormats(file);
    }

    /** The word for the player, which a friend's name must not pass for. */
    public static String you() {
        return of(Message.say("you"));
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
            JSArray<Piece> chosen = value instanceof Integer number
                    ? choose(cases, "=" + number, language().plural(number, piece.getLocale()))
                    : choose(cases, "", (String) value);
            return format(chosen, arguments);
        } else if (value instanceof Integer number) {
            return language().number(number);
        } else if (value instanceof List<?> alternatives) {
            String[] words = new String[alternatives.size()];
            for (int i = 0; i < words.length; i++) {
                words[i] = of((Message) alternatives.get(i));
            }
            return language().anyOf(words);
        }
        return value instanceof Message nested
                ? of(nested)
                : Isolation.of((String) value, language().isRightToLeft());
    }

    private static Language language() {
        return Objects.requireNonNull(language);
    }

    @JSBody(
            params = {"cases", "exact", "kind"},
            script = "return cases[exact] || cases[kind] || cases.other;")
    private static native JSArray<Piece> choose(JSMapLike<JSArray<Piece>> cases, String exact, String kind);

    // Each format is slow to make, so it waits until it is wanted. Numbers and dates follow the player's region, but
    // their digits are always those of the keys 1 to 7. A backup may hold a time that no calendar has.
    @JSBody(params = "file", script = """
            var numbers, plurals = {}, lists, dates;
            var root = tag => tag.split('-')[0];
            var region = navigator.languages.find(tag => root(tag) === root(file.locale)) || file.locale;
            var make = (Format, options) => {
              options.numberingSystem = 'latn';
              try { return new Format(region, options); } catch (malformed) { return new Format(file.locale, options); }
            };
            file.number = n => (numbers = numbers || make(Intl.NumberFormat, {})).format(n);
            file.plural = (n, locale) => (plurals[locale] = plurals[locale] || new Intl.PluralRules(locale)).select(n);
            file.anyOf = all => (lists = lists || new Intl.ListFormat(file.locale, {type: 'disjunction'})).format(all);
            file.date = millis => isNaN(new Date(millis)) ? ''
              : (dates = dates || make(Intl.DateTimeFormat, {dateStyle: 'medium', timeStyle: 'short'})).format(millis);
            file.rightToLeft = file.language.direction === 'rtl';
            return file;""")
    private static native Language withFormats(JSObject file);
}
