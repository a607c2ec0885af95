package fourinarow.web.page.shell;

import fourinarow.play.answers.Supervisor;
import fourinarow.play.save.SafeStorage;
import fourinarow.play.save.Storage;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.frame.Notices;
import fourinarow.web.page.frame.Shell;
import fourinarow.web.page.frame.Sound;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The real worker, storage and sound behind {@link Shell}. */
public final class TabShell implements Shell {
    private final Supervisor engine = WorkerHost.supervised();
    private final Storage storage = new SafeStorage(new LocalStorage(), Notices::trouble);
    private final Synthesiser synthesiser = new Synthesiser(
            () -> Settings.in(new Store(storage, Notices::trouble)).sound());

    @Override
    public void ask(String question, Reader reader) {
        engine.ask(question, reader::read);
    }

    @Override
    public void askNothing() {
        engine.askNothing();
    }

    @Override
    public @Nullable String read(String key) {
        return storage.read(key);
    }

    @Override
    public boolean write(String key, String text) {
        return storage.write(key, text);
    }

    @Override
    public void remove(String key) {
        storage.remove(key);
    }

    @Override
    public String[] keys(String prefix) {
        return storage.keys(prefix).toArray(new String[0]);
    }

    @Override
    public int count(String prefix) {
        return storage.count(prefix);
    }

    @Override
    public void play(int sound, int delayMillis) {
        synthesiser.play(Sound.values()[sound], delayMillis / 1000.0);
    }
}
