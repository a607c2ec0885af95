package fourinarow.web.page.shell;

import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.frame.Sound;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Makes the game's sounds from a few tones, so there is nothing to download. */
final class Synthesiser {
    private final BooleanSupplier enabled;
    private @Nullable JSObject audio;

    Synthesiser(BooleanSupplier enabled) {
        this.enabled = enabled;
        // Browsers allow sound to start only inside a gesture.
        for (String gesture : new String[] {"pointerup", "click", "keydown"}) {
            Browser.on(gesture, event -> wake());
        }
        Screen.afterFirst(() -> {
            if (enabled.getAsBoolean()) {
                startAudioService();
            }
        });
    }

    private void wake() {
        if (enabled.getAsBoolean()) {
            audio = audio == null ? create() : audio;
            if (audio != null && !isRunning(audio)) {
                resume(audio);
            }
        }
    }

    void play(Sound sound, double delay) {
        JSObject out = audio;
        // Tones given to a suspended context would all burst out when it wakes.
        if (out == null || !isRunning(out) || Browser.isHidden() || !enabled.getAsBoolean()) {
            return;
        }
        switch (sound) {
            case DROP -> {
                tone(out, delay, 0.09, 420, 130, 0.4);
                tone(out, delay + 0.13, 0.06, 520, 200, 0.12);
            }
            case REFUSAL -> {
                tone(out, delay, 0.08, 170, 140, 0.3);
                tone(out, delay + 0.11, 0.12, 140, 110, 0.3);
            }
            case WIN -> tune(out, delay, 0.11, 523, 659, 784, 1047);
            case LOSS -> tune(out, delay, 0.18, 392, 330, 262);
            case DRAW -> tune(out, delay, 0.18, 440, 440);
        }
    }

    private static void tune(JSObject out, double delay, double beat, int... pitches) {
        for (int i = 0; i < pitches.length; i++) {
            tone(out, delay + i * beat, 0.4, pitches[i], pitches[i], 0.18);
        }
    }

    // Chromium's first AudioContext stalls the page while the audio service starts.
    // Listing the devices starts it in the background, and asks the player nothing.
    @JSBody(script = "try { navigator.mediaDevices.enumerateDevices().then(null, () => {}); } catch (missing) {}")
    private static native void startAudioService();

    @JSBody(script = "try { return new AudioContext(); } catch (missing) { return null; }")
    private static native @Nullable JSObject create();

    @JSBody(params = "audio", script = "audio.resume().then(null, () => {});")
    private static native void resume(JSObject audio);

    @JSBody(params = "audio", script = "return audio.state === 'running';")
    private static native boolean isRunning(JSObject audio);

    /** Times are in seconds; the pitch glides between two frequencies while the volume dies away. */
    // One cycle of a triangle wave, looped: a browser's first oscillator stalls the page while it builds its tables.
    @JSBody(
            params = {"audio", "delay", "length", "fromHertz", "toHertz", "volume"},
            script = """
                    var start = audio.currentTime + delay, end = start + length;
                    var wave = audio.createBufferSource(), level = audio.createGain();
                    var cycle = audio.createBuffer(1, 64, audio.sampleRate), hertz = audio.sampleRate / 64;
                    cycle.getChannelData(0).forEach((silence, i, samples) => samples[i] = Math.abs(i - 32) / 16 - 1);
                    wave.buffer = cycle;
                    wave.loop = true;
                    wave.playbackRate.setValueAtTime(fromHertz / hertz, start).exponentialRampToValueAtTime(toHertz / hertz, end);
                    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004)
                        .exponentialRampToValueAtTime(0.001, end);
                    wave.connect(level).connect(audio.destination);
                    wave.start(start);
                    wave.stop(end);""")
    private static native void tone(
            JSObject audio, double delay, double length, int fromHertz, int toHertz, double volume);
}
