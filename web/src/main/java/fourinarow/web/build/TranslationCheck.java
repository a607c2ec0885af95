package fourinarow.web.build;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.IllformedLocaleException;
import com.ibm.icu.util.ULocale;
import fourinarow.web.build.ParsedPattern.Choice;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Compares a translation with the English catalogue, which has passed its own check. */
record TranslationCheck(String tag, Map<String, String> own, Map<String, String> english) {
    /** A tag, or a bracket that belongs to none. */
    private static final Pattern MARKUP = Pattern.compile("<(/?)(\\w+)[^<>]*>|<");
    /** Every plural form that the game's numbers reach has appeared by then. The forms for millions are left out. */
    private static final int LARGEST_COUNT = 200;

    /** What fails the build. */
    List<String> faults() {
        String locale = own.getOrDefault(Language.LOCALE, "");
        if (!own.containsKey(Language.NAME)
                || !languageOf(tag).equals(languageOf(locale))
                || languageOf(tag).isEmpty()) {
            return List.of(tag + ".properties: needs a language tag for its name, " + Language.NAME + ", and a "
                    + Language.LOCALE + " of the same language");
        }
        List<String> faults = new ArrayList<>();
        own.forEach((key, pattern) -> {
            if (english.containsKey(key)) {
                faults(pattern, english.get(key), locale)
                        .forEach(fault -> faults.add(tag + ".properties: " + key + " " + fault));
            }
        });
        return faults;
    }

    /** What the build only lists, so that a change to the English never waits for the translations. */
    List<String> gaps() {
        List<String> gaps = new ArrayList<>();
        note(gaps, tag + ".properties lacks, and shows in English,", without(english.keySet(), own.keySet()));
        note(gaps, tag + ".properties has no more use for", without(own.keySet(), english.keySet()));
        return gaps;
    }

    private static Set<String> faults(String pattern, String original, String locale) {
        ParsedPattern translated;
        try {
            translated = new ParsedPattern(pattern, locale);
        } catch (IllegalArgumentException malformed) {
            return Set.of("is malformed: " + malformed.getMessage());
        }
        ParsedPattern model = new ParsedPattern(original, "en");
        if (!translated.arguments().equals(model.arguments())) {
            return Set.of("takes " + translated.arguments() + ", and is given " + model.arguments());
        }
        List<String> faults = new ArrayList<>();
        if (pattern.isBlank()) {
            faults.add("is empty");
        }
        if (!tags(pattern).equals(tags(original)) || !isNested(pattern)) {
            faults.add("must have, properly nested, the markup " + tags(original));
        }
        for (String argument : model.arguments()) {
            Set<String> meanings = cases(model, argument);
            meanings.removeIf(name -> isGrammar(model, argument, name));
            note(faults, "lacks, for " + argument + ",", without(meanings, cases(translated, argument)));
        }
        translated.choices().forEach(choice -> checkChoice(choice, model, locale, faults));
        return new TreeSet<>(faults);
    }

    private static void checkChoice(Choice choice, ParsedPattern model, String locale, List<String> faults) {
        if (choice.isPlural() == selectsBy(model, choice.argument())) {
            faults.add("cannot have a " + (choice.isPlural() ? "plural" : "select") + " on " + choice.argument());
        } else if (choice.isPlural()) {
            PluralRules rules = PluralRules.forLocale(ULocale.forLanguageTag(locale));
            Set<String> forms = without(choice.cases(), Set.of("other"));
            forms.removeIf(name -> name.startsWith("="));
            note(faults, "has plural forms that its language has not:", without(forms, rules.getKeywords()));
            // Where English has one wording for every number, such as "Game 2", a translation may too.
            Set<String> inEnglish = cases(model, choice.argument());
            if (!forms.isEmpty() || (choice.counts() && (inEnglish.contains("one") || inEnglish.contains("=1")))) {
                note(faults, "lacks the plural forms", missingForms(choice, rules));
            }
        }
    }

    private static Set<String> missingForms(Choice plural, PluralRules rules) {
        Set<String> needed = new TreeSet<>();
        for (int count = 0; count <= LARGEST_COUNT; count++) {
            if (!plural.cases().contains("=" + count)) {
                needed.add(rules.select(count));
            }
        }
        return without(needed, plural.cases());
    }

    /** Whether a case is there for English's sake, as a singular is. The others each say something of their own. */
    private static boolean isGrammar(ParsedPattern pattern, String argument, String name) {
        return !selectsBy(pattern, argument) && (name.equals("=1") || !name.startsWith("="));
    }

    private static boolean selectsBy(ParsedPattern pattern, String argument) {
        return pattern.choices().stream()
                .anyMatch(choice -> !choice.isPlural() && choice.argument().equals(argument));
    }

    private static Set<String> cases(ParsedPattern pattern, String argument) {
        Set<String> cases = new TreeSet<>();
        pattern.choices().stream()
                .filter(choice -> choice.argument().equals(argument))
                .forEach(choice -> cases.addAll(choice.cases()));
        return cases;
    }

    private static List<String> tags(String pattern) {
        return MARKUP.matcher(pattern)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    private static boolean isNested(String pattern) {
        Deque<String> open = new ArrayDeque<>();
        for (MatchResult tag : MARKUP.matcher(pattern).results().toList()) {
            if ("".equals(tag.group(1))) {
                open.push(tag.group(2));
            } else if (tag.group(2) == null || !tag.group(2).equals(open.poll())) {
                return false;
            }
        }
        return open.isEmpty();
    }

    /** Empty for a tag that is malformed. */
    private static String languageOf(String tag) {
        try {
            return new ULocale.Builder().setLanguageTag(tag).build().getLanguage();
        } catch (IllformedLocaleException malformed) {
            return "";
        }
    }

    private static Set<String> without(Set<String> all, Set<String> some) {
        Set<String> rest = new TreeSet<>(all);
        rest.removeAll(some);
        return rest;
    }

    private static void note(List<String> notes, String what, Set<String> names) {
        if (!names.isEmpty()) {
            notes.add(what + " " + names);
        }
    }
}
