package fourinarow.app.input;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Conventions;
import fourinarow.engine.notation.ReplayReading;
import fourinarow.engine.notation.ReplayReading.Understood;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Known games, laid out at random among other columns, give exactly those games or a refusal. */
class LayoutsTest {
    private static final int LAYOUTS = 1500;

    private record Field(String name, IntFunction<String> value) {}

    private final Dice dice = new Dice(1);

    @TempDir
    Path folder;

    @Test
    void noLayoutGivesAnotherPositionAndTheAdviceOfARefusalWorks() throws IOException {
        int read = 0;
        for (int round = 0; round < LAYOUTS; round++) {
            List<Game> games =
                    Stream.generate(this::game).limit(1 + dice.below(6)).toList();
            String separator = dice.pick(List.of(",", ";", "\t", " ", ", ", "   ", " | "));
            Field moves = moves(games);
            List<Field> fields = new ArrayList<>(dice.shuffled(others(games)).subList(0, dice.below(5)));
            fields.add(dice.below(fields.size() + 1), moves);
            boolean headed = dice.chance(50);
            String text = text(fields, games.size(), separator, headed);
            // Writing over a file would wait for the disk each time.
            Path file = Files.writeString(folder.resolve("games" + round), text);

            try {
                check(file, Optional.empty(), games);
                read++;
            } catch (IOException refused) {
                if (refused.getMessage().contains("--column")) {
                    check(file, Optional.of(headed ? moves.name : "" + (fields.indexOf(moves) + 1)), games);
                }
            }
        }
        assertThat(read).isGreaterThan(LAYOUTS / 2);
    }

    /** A line may be refused by itself, but no game is lost in silence and none is made up. */
    private static void check(Path file, Optional<String> column, List<Game> games) throws IOException {
        List<ReplayReading> readings = new ArrayList<>();
        new PositionFile(file, Rules.CLASSIC, Conventions.UNKNOWN, column)
                .forEach((item, reading) -> readings.add(reading));
        List<Game> found = readings.stream()
                .filter(Understood.class::isInstance)
                .map(reading -> ((Understood) reading).game().classic().orElseThrow())
                .toList();
        if (!found.isEmpty() || column.isPresent()) {
            assertThat(found).as(Files.readString(file)).isEqualTo(games);
        }
    }

    /** Of three moves or more: a shorter one cannot be told from a score. */
    private Game game() {
        Game game = Game.NEW;
        for (int moves = 3 + dice.below(dice.pick(List.of(3, 30)));
                moves > 0 && !game.position().isOver();
                moves--) {
            game = game.play(dice.pick(game.position().legalMoves()));
        }
        return game;
    }

    private Field moves(List<Game> games) {
        String between = dice.pick(List.of("", "", "", " ", ",", "-"));
        char first = dice.pick(List.of('1', '1', '1', 'a'));
        return new Field(
                dice.pick(List.of("moves", "Sequence", "line", "game")),
                row -> games.get(row).moves().stream()
                        .map(column -> Character.toString(first + column.index()))
                        .collect(Collectors.joining(between)));
    }

    private List<Field> others(List<Game> games) {
        int firstId = dice.pick(List.of(0, 1, 1, 41, 1231));
        String date = dice.pick(
                List.of("2024-06-1%d", "1%d/06/2024", "2024061%d", "1%d.6.2024", "2024-06-1%d 12:30", "202%d"));
        return List.of(
                new Field(dice.pick(List.of("id", "nr", "match")), row -> Integer.toString(firstId + row)),
                new Field(dice.pick(List.of("date", "played")), row -> date.formatted(row + 1)),
                new Field(
                        dice.pick(List.of("plies", "pos")),
                        row -> Integer.toString(games.get(row).length())),
                new Field(dice.pick(List.of("score", "value")), row -> Integer.toString(dice.below(19) - 6)),
                new Field("result", row -> dice.pick(List.of("1-0", "0-1", "red", "0.5"))),
                new Field("player", row -> dice.pick(List.of("Ann", "Zoë", "Abe", "Lee, Bo", "Al \"Ace\" Cy"))),
                new Field("strength", row -> Integer.toString(1100 + dice.below(500))));
    }

    private String text(List<Field> fields, int rows, String separator, boolean headed) {
        String quoted = dice.pick(List.of("", ".*", ".*\\D.*"));
        UnaryOperator<String> cell = value -> value.matches(quoted)
                        || value.contains("\"")
                        || value.contains(separator.isBlank() ? separator.substring(0, 1) : separator.strip())
                ? '"' + value.replace("\"", "\"\"") + '"'
                : value;
        return dice.pick(List.of("", "", "Club night\n", "# exported\n\n"))
                + IntStream.range(headed ? -1 : 0, rows)
                        .mapToObj(row -> fields.stream()
                                .map(field -> cell.apply(row < 0 ? field.name : field.value.apply(row)))
                                .collect(Collectors.joining(separator)))
                        .collect(Collectors.joining(dice.pick(List.of("\n", "\r\n"))));
    }
}
