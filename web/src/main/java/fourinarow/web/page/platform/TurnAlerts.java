package fourinarow.web.page.platform;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.TimerHandler;

/** Notifications and the app's badge. They go through the service worker, which is the only way on Android. */
public final class TurnAlerts {

    private TurnAlerts() {}

    /** A plain-http address has none, nor has an iPhone until the game is installed. */
    @JSBody(script = "return !!(window.Notification && navigator.serviceWorker);")
    public static native boolean exist();

    @JSBody(script = "return !!window.Notification && Notification.permission === 'granted';")
    public static native boolean areAllowed();

    @JSBody(params = "answered", script = "Notification.requestPermission().then(() => answered());")
    public static native void askToAllow(TimerHandler answered);

    /** A press on it opens the link. It replaces an earlier one for the same link. */
    @JSBody(
            params = {"title", "body", "link"},
            script = """
            navigator.serviceWorker.ready.then(worker => worker.showNotification(title, {
              body: body, tag: link, data: link, renotify: true,
              icon: document.querySelector('[rel=apple-touch-icon]').href
            })).then(null, () => {});""")
    public static native void show(String title, String body, String link);

    @JSBody(params = "link", script = """
            navigator.serviceWorker.ready.then(worker => worker.getNotifications({tag: link}))
              .then(all => all.forEach(shown => shown.close()), () => {});""")
    public static native void withdraw(String link);

    /** Zero clears it. */
    @JSBody(params = "count", script = "if (navigator.setAppBadge) navigator.setAppBadge(count).then(null, () => {});")
    public static native void badge(int count);
}
