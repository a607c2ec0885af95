package fourinarow.play.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.WriterConfig;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.Scoreboards;
import fourinarow.play.match.Matches;
import fourinarow.play.messages.English;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.save.Device;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.play.tournament.SavedEntry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BackupTest {
    private static final String TICKET = """
            "ticket.abcdefghijkl.%s":{"version":1,"at":1,"role":"organiser","minutes":20,"pace":"one-minute",
            "over":false,"room":"","away":false}""".formatted("s".repeat(32));

    private final Device here = new Device();
    private final Store store = here.openTab();

    @Test
    void aCleanBrowserGetsEverythingAndASecondRestoreNothing() throws IOException {
        String file = SaveFormatTest.fixture();

        assertThat(Backup.restore(file, store))
                .isEqualTo(new Restoration.Done(new Restoration.Added(4, 0, 12), 0, 0, false));
        assertThat(Backup.restore(file, store))
                .isEqualTo(new Restoration.Done(new Restoration.Added(0, 0, 0), 0, 0, false));

        assertThat(Backup.of(store, 1798200000000L)).isEqualTo(file);
    }

    @Test
    void theLaterStateOfAGameWinsButAResultAndTheSettingsStay() {
        Backup.restore(file(match("ahead", 2, "44"), match("behind", 1, "5"), result("r", 1), settings("dark")), store);

        Backup.restore(
                file(match("ahead", 1, "4"), match("behind", 2, "55"), result("r", 2), settings("light")), store);

        assertThat(store.all(Matches.FORMAT))
                .extracting(saved -> saved.match().game().toString())
                .containsExactly("44", "55");
        assertThat(store.all(Result.FORMAT)).extracting(Result::at).containsExactly(1L);
        assertThat(Settings.in(store).theme()).isEqualTo(Settings.Theme.DARK);
    }

    @Test
    void aGameThatHasEndedSinceTheBackupDoesNotComeBackButOneThatWasUndoneDoes() {
        Backup.restore(file(result("ended", 2)), store);

        Backup.restore(file(match("ended", 1, "12"), result("undone", 1), match("undone", 2, "12")), store);

        assertThat(store.ids(Matches.FORMAT)).containsExactly("undone");
    }

    @Test
    void aDamagedRecordIsLeftOutAndNeverReplacesAGoodOneButAGoodOneMendsIt() {
        Backup.restore(file(match("good", 1, "44")), store);
        here.write("four.result.r", "{\"version\":1,\"at\":\"noon\"}");

        Restoration restoration = Backup.restore(file(match("good", 2, "48"), "\"odd\":7", result("r", 1)), store);

        assertThat(English.of(BackupWords.restoration(restoration)))
                .isEqualTo("Restored 1 finished game. Left out 2 damaged saves.");
        assertThat(store.all(Matches.FORMAT)).extracting(Matches.Saved::at).containsExactly(1L);
        assertThat(store.all(Result.FORMAT)).hasSize(1);
    }

    @Test
    void aLaterReleasesRecordsAreCarriedAndNeverOverwritten() {
        String unknown = "\"trophy.gold\":{\"version\":1}";
        String newer = "\"match.m\":{\"version\":2,\"at\":1}";
        Backup.restore(file(unknown, newer), store);

        Backup.restore(file(match("m", 2, "4")), store);

        assertThat(Backup.of(here.openTab(), 0)).contains(unknown, newer);
    }

    @Test
    void withNoRoomThePlayerIsToldToKeepTheFile() {
        here.full = true;

        assertThat(English.of(BackupWords.restoration(Backup.restore(file(result("r", 1)), store))))
                .startsWith("This browser has no room for 1 save, so keep the file.");
        assertThat(Backup.restore(file(result("r", 1)), store))
                .isEqualTo(new Restoration.Done(new Restoration.Added(0, 0, 0), 0, 1, false));
    }

    @Test
    void whatDoesNotFitIsTheOldestGamesAndThereIsRoomToPlayOn() {
        List<String> records = new ArrayList<>();
        IntStream.range(0, 400).forEach(at -> records.add(result("r" + at, at)));
        records.add(0, "\"accuracy.r0\":{\"version\":1,\"kept\":1,\"choices\":1}");
        records.addAll(List.of(
                settings("dark"), "\"solved.44\":{\"version\":1,\"firstTry\":true}", match("m", 1, "4"), TICKET));
        String file = file(records.toArray(String[]::new));
        here.mostRecords = 4 + 3 + Intake.GAMES_TO_COME;

        assertThat(Backup.restore(file, store))
                .isEqualTo(new Restoration.Done(new Restoration.Added(3, 0, 4), 0, 398, false));
        Map<String, String> restored = here.contents();
        Backup.restore(file, store);

        assertThat(store.ids(Result.FORMAT)).containsExactlyInAnyOrder("r399", "r398", "r397");
        assertThat(here.contents()).isEqualTo(restored).hasSize(7);
    }

    @Test
    void withRoomForOneRecordASecretGoesIn() {
        here.mostRecords = 1;
        Backup.restore(file(result("r", 1), settings("dark"), TICKET), store);

        assertThat(store.ids(SavedEntry.FORMAT)).hasSize(1);
    }

    @Test
    void gamesThatAResetHereCutsOffAreOwnedUpTo() {
        store.write(Scoreboards.RESET, "easy", 5L);

        assertThat(English.of(BackupWords.restoration(
                        Backup.restore(file(result("a", 1), result("b", 2), result("c", 9)), store))))
                .isEqualTo(
                        "Restored 3 finished games. 2 of them are older than a reset here, so listed in Progress but not on a scoreboard.");
    }

    @Test
    void aResetInTheBackupClearsOnlyTheBackupsOwnGames() {
        Backup.restore(file(result("here", 1)), store);
        Backup.restore(file(result("there", 2), "\"reset.easy\":{\"version\":1,\"at\":3}", result("since", 4)), store);
        assertThat(new Results(store).all())
                .filteredOn(new Results(store).scoreboards()::counts)
                .extracting(Result::id)
                .containsExactly("here", "since");
        assertThat(new Results(store).all()).hasSize(3);
    }

    @Test
    void settingsThatWereLeftOutAreOwnedUpTo() {
        Backup.restore(file(settings("dark")), store);
        assertThat(English.of(BackupWords.restoration(Backup.restore(file(result("r", 1), settings("light")), store))))
                .isEqualTo("Restored 1 finished game. Where this device had settings of its own, it kept them.");
    }

    @Test
    void aSeatBeatsAWatchersPassWhicheverIsLaterAndNoSecretIsLost() {
        String seat = pass("s", 1, "playing");
        String watcher = pass("w", 2, "outside");
        for (List<String> order : List.of(List.of(seat, watcher), List.of(watcher, seat))) {
            Store device = new Device().openTab();
            order.forEach(pass -> Backup.restore(file(pass), device));
            assertThat(device.all(SavedSeat.FORMAT))
                    .extracting(saved -> saved.credentials().secret())
                    .containsExactly("s".repeat(32));
            assertThat(device.ids(SavedSeats.SPARE)).containsExactly("abcdefghijkl." + "w".repeat(32));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                    | NOT_A_BACKUP
            4453                                                  | NOT_A_BACKUP
            <html>                                                | NOT_A_BACKUP
            {"backup":"chess","version":1,"records":{}}           | NOT_A_BACKUP
            {"backup":"four-in-a-row","version":1,"records":[]}   | CUT_SHORT
            {"backup":"four-in-a-row","version":2,"records":{}}   | NEWER
            """)
    void aFileThatIsNoBackupOfOursIsRefused(String file, Restoration.Refused why) {
        assertThat(Backup.restore(file, store)).isEqualTo(why);
    }

    @Test
    void aBackupCutShortAnywhereChangesNothing() throws IOException {
        String file = SaveFormatTest.fixture().strip();

        for (int length = 0; length < file.length(); length += 7) {
            assertThat(Backup.restore(file.substring(0, length), store)).isInstanceOf(Restoration.Refused.class);
        }

        assertThat(here.contents()).isEmpty();
    }

    @Test
    void aBackupThatAnEditorHasReformattedStillRestores() throws IOException {
        String pretty = Json.parse(SaveFormatTest.fixture())
                .toString(WriterConfig.PRETTY_PRINT)
                .replace("\n", "\r\n");

        assertThat(Backup.restore(pretty, store))
                .isEqualTo(new Restoration.Done(new Restoration.Added(4, 0, 12), 0, 0, false));
    }

    private static String file(String... records) {
        return "{\"backup\":\"four-in-a-row\",\"version\":1,\"records\":{" + String.join(",", records) + "}}";
    }

    private static String match(String id, long at, String moves) {
        return """
                "match.%s":{"version":1,"at":%d,"kind":"easy","side":"red","seed":1,"moves":"%s","helped":false}""".formatted(id, at, moves);
    }

    private static String result(String id, long at) {
        return """
                "result.%s":{"version":1,"at":%d,"kind":"easy","side":"red","moves":"1212121","outcome":"red-wins",
                "helped":false}""".formatted(id, at);
    }

    private static String settings(String theme) {
        return "\"settings.page\":{\"version\":1,\"sound\":true,\"theme\":\"" + theme + "\"}";
    }

    private static String pass(String letter, long at, String stage) {
        return """
    "pass.abcdefghijkl":{"version":1,"secret":"%s","at":%d,"stage":"%s","side":"red","moves":"","friend":""}""".formatted(letter.repeat(32), at, stage);
    }
}
