package fourinarow.app.terminal;

import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** An opponent on the command line: a level, or a rung by its number or its name. */
public final class RungName implements ITypeConverter<Rung> {
    @Override
    public Rung convert(String given) {
        String name = given.toLowerCase(Locale.ROOT).replace("normal", "medium");
        return Stream.of(Rung.values())
                .filter(rung -> name.equals(Slugs.of(rung)) || name.equals(Integer.toString(rung.number())))
                .findFirst()
                .or(() -> Slugs.find(name, Level.values()).map(Rung::of))
                .orElseThrow(() -> new TypeConversionException("'" + given
                        + "' is not easy, medium, hard or crazy, nor a rung from 1 to " + Rung.values().length));
    }
}
