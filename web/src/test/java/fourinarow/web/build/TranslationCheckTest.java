package fourinarow.web.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranslationCheckTest {
    private static final Map<String, String> ENGLISH = Map.of(
            Language.NAME,
            "English",
            Language.LOCALE,
            "en",
            "discs",
            "{n, plural, =0 {None} one {# disc} other {# discs}}",
            "game",
            "{n, plural, =0 {New} other {Game #}}",
            "side",
            "{side, select, red {Red} other {Yellow}}",
            "wins",
            "{who} wins",
            "help",
            "<b>Press</b> <a href=\"?help\">Help</a>.");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fr | discs | {n, plural, =0 {a} one {# b} other {# c}}
            ja | discs | {n, plural, =0 {a} other {#}}
            ar | discs | {n, plural, =0 {a} one {b} two {c} few {# d} many {# e} other {# f}}
            ar | game  | {n, plural, =0 {a} other {b #}}
            de | help  | <a href="?help">a</a> <b>b</b>
            """)
    void whatFitsPasses(String tag, String key, String pattern) {
        assertThat(check(tag, key, pattern).faults()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            es | wins  | {quien} gana                            | takes [quien], and is given [who]
            fr | wins  | l'{who}                                 | takes [], and is given [who]
            es | wins  | {who gana                               | is malformed
            es | wins  | {who, select, a {b} other {c}}          | cannot have a select on who
            es | side  | {side, select, rojo {a} other {b}}      | lacks, for side, [red]
            es | discs | {n, plural, one {# a} other {# b}}      | lacks, for n, [=0]
            es | discs | {n, plural, =0 {a} other {# b}}         | lacks the plural forms [one]
            ar | discs | {n, plural, =0 {a} one {b} other {# c}} | lacks the plural forms [few, many, two]
            ja | discs | {n, plural, =0 {a} one {b} other {#}}   | that its language has not: [one]
            de | help  | <b>a</b> <a href="?hilfe">b</a>         | the markup
            de | help  | <b>a <a href="?help">b</b></a>          | the markup
            de | wins  | <b>{who}</b>                            | the markup
            de | language.locale | de_DE                         | of the same language
            """)
    void whatDoesNotFitIsNamed(String tag, String key, String pattern, String fault) {
        assertThat(check(tag, key, pattern).faults()).singleElement().asString().contains(fault);
    }

    @Test
    void missingAndLeftOverSentencesAreOnlyListed() {
        TranslationCheck check = check("es", "gone", "{x}");

        assertThat(check.faults()).isEmpty();
        assertThat(check.gaps())
                .containsExactly(
                        "es.properties lacks, and shows in English, [discs, game, help, side, wins]",
                        "es.properties has no more use for [gone]");
    }

    @Test
    void aMissingSentenceIsEnglishWithItsOwnDirectionAndPlurals() {
        Language arabic = new Language("ar", check("ar", "wins", "{who}").own(), ENGLISH);

        assertThat(arabic.fillHtml("{{help}}")).isEqualTo("\u2066" + ENGLISH.get("help") + "\u2069");
        assertThat(arabic.bundle("", key -> true)).contains("{\"argument\":\"n\",\"locale\":\"en\"");
    }

    private static TranslationCheck check(String tag, String key, String pattern) {
        Map<String, String> own = new HashMap<>(Map.of(Language.NAME, "Its name", Language.LOCALE, tag));
        own.put(key, pattern);
        return new TranslationCheck(tag, own, ENGLISH);
    }
}
