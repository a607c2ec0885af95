package fourinarow.play.messages;

import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.MessageFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** Messages in words, for the command line and the tests. The page has {@code Intl} do this instead. */
public final class English {
    private static final Map<String, String> PATTERNS = MessageFile.read("en");

    private English() {}

    public static String of(Message message) {
        if (message.isNone()) {
            return "";
        }
        Map<String, Object> values = new HashMap<>();
        message.arguments().forEach((name, value) -> values.put(name, value(value)));
        String pattern = Objects.requireNonNull(PATTERNS.get(message.key()), message.key());
        return new MessageFormat(pattern, Locale.UK).format(values);
    }

    private static Object value(Object argument) {
        if (argument instanceof List<?> alternatives) {
            return ListFormatter.getInstance(Locale.UK, ListFormatter.Type.OR, ListFormatter.Width.WIDE)
                    .format(alternatives.stream().map(English::value).toList());
        }
        return argument instanceof Message nested ? of(nested) : argument;
    }
}
