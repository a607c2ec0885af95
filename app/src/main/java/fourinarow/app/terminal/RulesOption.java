package fourinarow.app.terminal;

import fourinarow.engine.rules.Rules;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --rules}, for every command that knows more games than the classic one. */
public final class RulesOption {
    @Option(
            names = "--rules",
            paramLabel = "R",
            converter = Name.class,
            description = "The game: columns x rows, then -N for a line that is not 4, then -pop for Pop Out."
                    + " So 8x7, 9x6-5 or 7x6-pop. Default: 7x6.")
    private @Nullable Rules rules;

    /** Empty if the option is not there. */
    public Optional<Rules> given() {
        return Optional.ofNullable(rules);
    }

    public Rules orClassic() {
        return given().orElse(Rules.CLASSIC);
    }

    /** Why a name is that of no game; empty if it is one's. */
    public static Optional<String> flaw(String name) {
        return Rules.flaw(name)
                .map(flaw -> "'" + Quote.of(name) + "' is no game: "
                        + switch (flaw) {
                            case FORM -> "write one as 8x7, 9x6-5 or 7x6-pop";
                            case WIDTH -> "a board has " + Rules.MIN_SIZE + " to " + Rules.MAX_SIZE + " columns";
                            case HEIGHT -> "a board has " + Rules.MIN_SIZE + " to " + Rules.MAX_SIZE + " rows";
                            case LINE -> "a line has " + Rules.MIN_LINE + " to " + Rules.MAX_LINE + " discs";
                            case LINE_DOES_NOT_FIT -> "its line does not fit its board";
                        });
    }

    /** Reads a name as people type it. */
    public static final class Name implements ITypeConverter<Rules> {
        @Override
        public Rules convert(String given) {
            String name = given.toLowerCase(Locale.ROOT).replace('×', 'x');
            return Rules.parse(name)
                    .orElseThrow(() -> new TypeConversionException(flaw(name).orElseThrow()));
        }
    }
}
