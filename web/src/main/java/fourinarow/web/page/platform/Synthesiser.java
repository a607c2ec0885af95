package fourinarow.web.page.platform;

import fourinarow.web.page.dom.Browser;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Makes the game's sounds from a few tones, so there is nothing to download. */
public final class Synthesiser {
    private static final int DRAWN_MILLIS = 250;
    private static final int DROP_BUZZ_MILLIS = 8;
    private static final int WIN_BUZZ_MILLIS = 60;

    private final BooleanSupplier enabled;
    private @Nullable JSObject audio;

    public Synthesiser(BooleanSupplier enabled) {
        this.enabled = enabled;
        // Browsers allow sound to start only inside a gesture.
        for (String gesture : new String[] {"pointerup", "click", "keydown"}) {
            Browser.on(gesture, event -> wake());
        }
    }

    private void wake() {
        if (audio != null && !isRunning(audio)) {
            resume(audio);
        } else if (audio == null && enabled.getAsBoolean()) {
            // A browser is slow to make its first audio context, so the press is drawn first.
            Browser.after(DRAWN_MILLIS, () -> audio = audio == null ? create() : audio);
        }
    }

    public void play(Sound sound, int delayMillis) {
        double delay = delayMillis / 1000.0;
        JSObject out = audio;
        // Tones given to a suspended context would all burst out when it wakes.
        if (out == null || !isRunning(out) || Browser.isHidden() || !enabled.getAsBoolean()) {
            return;
        }
        if (sound == Sound.DROP || sound == Sound.WIN) {
            vibrate(delayMillis, sound == Sound.WIN ? WIN_BUZZ_MILLIS : DROP_BUZZ_MILLIS);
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
            case LOW_TIME -> tune(out, delay, 0.16, 988, 988, 988);
            case WIN -> tune(out, delay, 0.1, 523, 659, 784, 1047, 784, 1047, 1319);
            case TRIUMPH ->
                tune(out, delay, 0.13, 523, 523, 523, 659, 784, 659, 784, 1047, 988, 1047, 1319, 1568, 2093);
            case LOSS -> tune(out, delay, 0.18, 392, 330, 262);
            case DRAW -> tune(out, delay, 0.18, 440, 440);
        }
    }

    private static void tune(JSObject out, double delay, double beat, int... pitches) {
        for (int i = 0; i < pitches.length; i++) {
            tone(out, delay + i * beat, 0.4, pitches[i], pitches[i], 0.18);
        }
    }

    @JSBody(
            params = {"delay", "millis"},
            script = """
            if (navigator.vibrate && !matchMedia('(prefers-reduced-motion)').matches
              && navigator.userActivation && navigator.userActivation.hasBeenActive) navigator.vibrate([0, delay, millis]);""")
    private static native void vibrate(int delay, int millis);

    @JSBody(script = "try { return new AudioContext(); } catch (missing) { return null; }")
    private static native @Nullable JSObject create();

    @JSBody(params = "audio", script = "audio.resume().then(null, () => {});")
    private static native void resume(JSObject audio);

    @JSBody(params = "audio", script = "return audio.state === 'running';")
    private static native boolean isRunning(JSObject audio);

    /** Times are in seconds; the pitch glides between two frequencies while the volume dies away. */
    @JSBody(
            params = {"audio", "delay", "length", "fromHertz", "toHertz", "volume"},
            script = """
                    var start = audio.currentTime + delay, end = start + length;
                    var wave = audio.createOscillator(), level = audio.createGain();
                    wave.type = 'triangle';
                    wave.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, end);
                    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004)
                        .exponentialRampToValueAtTime(0.001, end);
                    wave.connect(level).connect(audio.destination);
                    wave.start(start);
                    wave.stop(end);""")
    private static native void tone(
            JSObject audio, double delay, double length, int fromHertz, int toHertz, double volume);
}
