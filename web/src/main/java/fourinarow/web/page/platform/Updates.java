package fourinarow.web.page.platform;

import static fourinarow.play.messages.Message.say;

import fourinarow.web.page.dom.Notices;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Starts the service worker, and offers the new build that it has fetched. Only the player reloads the page. */
public final class Updates {
    @JSFunctor
    private interface Waiting extends JSObject {
        void found(JSObject worker);
    }

    private Updates() {}

    public static void watch() {
        register("service-worker.js", Updates::offer);
    }

    private static void offer(JSObject worker) {
        Notices.offer(say("page.update-ready"), say("page.update"), () -> reloadInto(worker));
    }

    /** Does nothing where there are no service workers: on a plain-http address, or with site data blocked. */
    @JSBody(
            params = {"script", "waiting"},
            script = """
                    var ignore = () => {};
                    Promise.resolve().then(() => navigator.serviceWorker.register(script)).then(registration => {
                      var check = () => registration.waiting && registration.active && waiting(registration.waiting);
                      var follow = () => registration.installing
                          && registration.installing.addEventListener('statechange', check);
                      registration.addEventListener('updatefound', follow);
                      follow();
                      check();
                      // An installed game may stay open for weeks.
                      addEventListener('visibilitychange', () => document.hidden || registration.update().then(null, ignore));
                      var running = navigator.serviceWorker.controller;
                      if (running) running.postMessage({order: 'opened', language: document.documentElement.lang});
                    }).then(null, ignore);""")
    private static native void register(String script, Waiting waiting);

    /** Another tab may have let the worker take over already. */
    @JSBody(params = "worker", script = """
                    if (worker.state !== 'installed') {
                      location.reload();
                    } else {
                      worker.addEventListener('statechange', () => location.reload(), {once: true});
                      worker.postMessage('take over');
                    }""")
    private static native void reloadInto(JSObject worker);
}
