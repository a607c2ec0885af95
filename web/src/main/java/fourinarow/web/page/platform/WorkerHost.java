package fourinarow.web.page.platform;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.Slugs;
import fourinarow.play.answers.Supervisor;
import fourinarow.web.page.dom.Notices;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Runs Web Workers and timers for the {@link Supervisor}. */
public final class WorkerHost implements Supervisor.Host {
    private interface Worker extends JSObject {
        void postMessage(String question);

        void terminate();
    }

    @JSFunctor
    private interface Listener extends JSObject {
        void heard(@Nullable String messageUnlessFailed);
    }

    private final Supervisor supervisor = new Supervisor(this);
    private @Nullable Worker worker;
    private int generation;
    private final Alarm alarm = new Alarm();

    private WorkerHost() {}

    public static Supervisor supervised() {
        return new WorkerHost().supervisor;
    }

    @Override
    public void start(Supervisor.Build build) {
        if (worker != null) {
            worker.terminate();
        }
        int mine = ++generation;
        worker = spawn("worker.js", Slugs.of(build), message -> {
            if (mine != generation) {
                return;
            }
            if (message == null) {
                supervisor.failed();
            } else {
                supervisor.heard(message);
            }
        });
    }

    @Override
    public void send(String question) {
        if (worker != null) {
            worker.postMessage(question);
        }
    }

    @Override
    public void setAlarm(int millis) {
        alarm.set(millis, supervisor::alarm);
    }

    @Override
    public void giveUp() {
        Notices.offer(say("page.engine-stopped"), say("page.retry"), supervisor::start);
    }

    @JSBody(
            params = {"script", "build", "listener"},
            script = """
                    try {
                      var worker = new Worker(script, {type: 'module', name: build});
                      worker.onmessage = event => listener(String(event.data));
                      worker.onerror = event => { event.preventDefault(); listener(null); };
                      return worker;
                    } catch (refused) {
                      setTimeout(() => listener(null));
                      return null;
                    }""")
    private static native @Nullable Worker spawn(String script, String build, Listener listener);
}
