package fourinarow.play.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Look;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.match.Match;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Setup;
import fourinarow.play.online.Nickname;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.review.Accuracy;
import fourinarow.play.save.Device;
import fourinarow.play.save.Format;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Players keep their saves for years. The fixture of a released format is never edited: a new one is added. */
class SaveFormatTest {
    private final Device device = new Device();
    private final Store store = device.openTab();

    static String fixture() throws IOException {
        try (InputStream file = SaveFormatTest.class.getResourceAsStream("/backup-v1.json")) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }

    @BeforeEach
    void fillTheStorage() throws IOException {
        for (JsonObject.Member record :
                Json.parse(fixture()).asObject().get("records").asObject()) {
            device.write("four." + record.getName(), record.getValue().toString());
        }
    }

    @Test
    void version1MeansWhatItMeantWhenItWasWritten() {
        Matches matches = new Matches(store, new Results(store), () -> 0);
        Results results = new Results(store);

        assertThat(matches.find("0be4a1c7993d52f8"))
                .contains(new Match(
                        "0be4a1c7993d52f8",
                        new Players.Computer(Rung.BEAR, Side.YELLOW),
                        Match.Kind.PLAIN,
                        Start.EMPTY,
                        -1234567,
                        Replay.of("4453"),
                        true));
        assertThat(matches.find("7a30c5d18e6f4b29").filter(Match::isPractice).map(Match::start))
                .contains(new Start(Replay.of("44")));
        assertThat(results.scoreboards().against(Rung.BUNNY, Rules.CLASSIC)).isEqualTo(new Statistics(1, 0, 0, 1, 1));
        assertThat(results.scoreboards().in(Mode.TWO_PLAYERS, Rules.CLASSIC).draws())
                .isOne();
        assertThat(results.scoreboards().in(Mode.ONLINE, Rules.CLASSIC).wins()).isOne();
        assertThat(Settings.in(store)).isEqualTo(new Settings(false, true, Settings.Theme.DARK, Look.CLASSIC, ""));
        assertThat(Setup.in(store, results)).isEqualTo(new Setup(Mode.COMPUTER, Rung.BEAR, false, false));
        assertThat(store.read(Accuracy.FORMAT, "5d1c09e2a47b3f60")).contains(new Accuracy(3, 4));
        assertThat(new Solutions(store, new Recall(store, 0, () -> 0)).streak(20812))
                .isOne();
        assertThat(new Solutions(store, new Recall(store, 0, () -> 0))
                        .isSolved(new Puzzle("4344642545556251233", Puzzle.Theme.MISSED_WIN, 0)))
                .isTrue();
        assertThat(new Mistakes(store, new Recall(store, 0, () -> 0), () -> 0).puzzles())
                .containsExactly(new Puzzle("4455", Puzzle.Theme.MISSED_WIN, 0));
        assertThat(store.all(SavedSeat.FORMAT))
                .extracting(seat -> seat.summary().players().friend())
                .containsExactly("Bob");
        assertThat(Nickname.in(store)).isEqualTo("Zoë");
    }

    @Test
    void everyKindInTheFixtureIsStillWrittenTheSameWay() throws IOException {
        Store copy = new Device().openTab();

        Merge.FORMATS.forEach(format -> rewrite(format, copy));

        assertThat(Backup.of(copy, 1798200000000L)).isEqualTo(fixture());
        assertThat(device.troubles).isEmpty();
    }

    @Test
    void everyKindInTheCodeIsKnownToBackupsAndDocumented() throws Exception {
        Path classes = Path.of("target", "classes");
        List<Object> formats = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                String name = classes.relativize(file)
                        .toString()
                        .replace(".class", "")
                        .replace(File.separatorChar, '.');
                for (Field field : Class.forName(name).getDeclaredFields()) {
                    if (field.getType() == Format.class && Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        formats.add(field.get(null));
                    }
                }
            }
        }

        assertThat(formats).containsExactlyInAnyOrderElementsOf(Merge.FORMATS);
        assertThat(Files.readString(Path.of("..", "docs", "saves.md")))
                .contains(Merge.FORMATS.stream()
                        .map(format -> "`" + format.kind() + ".")
                        .toList());
    }

    private <T> void rewrite(Format<T> format, Store copy) {

        store.ids(format)
                .forEach(id -> copy.write(format, id, store.read(format, id).orElseThrow()));
    }
}
