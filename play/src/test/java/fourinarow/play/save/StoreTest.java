package fourinarow.play.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.rules.Replay;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
    private static final Format<Replay> GAME = new Format<>(
            "game", game -> new JsonObject().add("moves", game.toString()), (id, fields) -> fields.game("moves"));

    private final Device device = new Device();
    private final Store store = device.openTab();

    @Test
    void aRecordIsVersionedJsonUnderItsOwnKeyAndUnknownFieldsAreIgnored() {
        store.write(GAME, "a", Replay.of("44"));
        device.write("four.game.b", "{\"version\":1,\"moves\":\"5\",\"mood\":\"merry\"}");
        device.write("other.game.c", "not ours");

        assertThat(device.read("four.game.a")).isEqualTo("{\"version\":1,\"moves\":\"44\"}");
        assertThat(store.all(GAME)).containsExactlyInAnyOrder(Replay.of("44"), Replay.of("5"));
        assertThat(device.troubles).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[1]",
                "{\"version\":1,\"mov",
                "{\"moves\":\"44\"}",
                "{\"version\":\"1\",\"moves\":\"44\"}",
                "{\"version\":0,\"moves\":\"44\"}",
                "{\"version\":1}",
                "{\"version\":1,\"moves\":44}",
                "{\"version\":1,\"moves\":\"48\"}",
                "{\"version\":1,\"moves\":\"4444444\"}",
                "{\"version\":1,\"moves\":\"12121212\"}"
            })
    void aDamagedRecordIsSetAsideOnceAndLosesOnlyItself(String text) {
        store.write(GAME, "good", Replay.of("44"));
        device.write("four.game.bad", text);

        assertThat(store.all(GAME)).containsExactly(Replay.of("44"));
        assertThat(store.all(GAME)).containsExactly(Replay.of("44"));

        assertThat(device.contents())
                .containsOnlyKeys("four.game.good", "four.damaged.game.bad")
                .containsValue(text);
        assertThat(device.troubles).containsExactly(Trouble.DAMAGED);
    }

    @Test
    void aDamagedRecordStaysWhereItIsIfThereIsNoRoomToSetItAside() {
        device.write("four.game.bad", "{");
        device.full = true;

        assertThat(store.read(GAME, "bad")).isEmpty();

        assertThat(device.contents()).isEqualTo(Map.of("four.game.bad", "{"));
    }

    @Test
    void aNewerRecordIsNeitherOverwrittenNorRemovedYetTheVisitGoesOn() {
        device.write("four.game.a", "{\"version\":2}");

        assertThat(store.read(GAME, "a")).isEmpty();
        store.write(GAME, "a", Replay.of("1"));
        store.write(GAME, "b", Replay.of("2"));
        assertThat(store.read(GAME, "a")).contains(Replay.of("1"));
        store.remove(GAME, "a");

        assertThat(device.read("four.game.a")).isEqualTo("{\"version\":2}");
        assertThat(device.troubles).containsOnly(Trouble.NEWER);
    }

    @Test
    void whatAFullDeviceRefusesIsHeldAndWrittenOnceThereIsRoom() {
        store.write(GAME, "old", Replay.of("1"));
        device.full = true;

        store.write(GAME, "old", Replay.of("12"));
        store.write(GAME, "new", Replay.of("3"));
        assertThat(store.all(GAME)).containsExactlyInAnyOrder(Replay.of("12"), Replay.of("3"));
        assertThat(device.openTab().all(GAME)).containsExactly(Replay.of("1"));
        assertThat(device.troubles).containsOnly(Trouble.FULL);

        device.full = false;
        store.write(GAME, "next", Replay.of("4"));
        assertThat(device.openTab().all(GAME))
                .containsExactlyInAnyOrder(Replay.of("12"), Replay.of("3"), Replay.of("4"));
    }

    @Test
    void aDeviceThatBlocksStorageIsNotCalledFull() {
        device.blocked = true;
        store.write(GAME, "a", Replay.of("1"));
        assertThat(store.read(GAME, "a")).contains(Replay.of("1"));
        assertThat(device.troubles).containsExactly(Trouble.BLOCKED);
    }
}
