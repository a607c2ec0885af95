package fourinarow.app.cli;

import fourinarow.app.online.store.PostgresUrl;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Where online games are kept: a folder's SQLite file, or PostgreSQL. */
final class DatabaseOption {
    static final String VARIABLE = "FOUR_DATABASE";

    @Mixin
    private final DataOption data = new DataOption();

    /** Text, since picocli would quote a value that it cannot convert, and the password with it. */
    @Option(
            names = "--database",
            paramLabel = "URL",
            description = "PostgreSQL, as postgresql://user@host:5432/name. Or set " + VARIABLE + ".")
    private Optional<String> url = Optional.empty();

    Path folder() {
        return data.folder;
    }

    static Optional<String> inEnvironment() {
        return Optional.ofNullable(System.getenv(VARIABLE)).filter(text -> !text.isBlank());
    }

    Optional<PostgresUrl> postgres(CommandSpec command) {
        try {
            return url.or(DatabaseOption::inEnvironment).map(PostgresUrl::new);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(
                    command.commandLine(), (url.isPresent() ? "--database " : VARIABLE + " ") + e.getMessage(), e);
        }
    }
}
