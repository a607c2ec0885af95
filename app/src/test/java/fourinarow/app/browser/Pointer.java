package fourinarow.app.browser;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;

/** Fingers and a mouse whose events carry the times that the test gives them, however busy the machine is. */
final class Pointer {
    record Point(double x, double y) {
        static Point middleOf(Locator element) {
            element.waitFor();
            BoundingBox box = element.boundingBox();
            return new Point(box.x + box.width / 2, box.y + box.height / 2);
        }
    }

    private static final int STEP_MILLIS = 20;

    private final CDPSession browser;
    private long millis = System.currentTimeMillis();

    Pointer(GamePage tab) {
        tab.probe().keepRealTime();
        browser = tab.page().context().newCDPSession(tab.page());
    }

    /** Puts this much time between the last event and the next. */
    Pointer after(int pause) {
        millis += pause;
        return this;
    }

    /** Gives the next event the real time. */
    Pointer now() {
        millis = System.currentTimeMillis() - STEP_MILLIS;
        return this;
    }

    Pointer click(Point point) {
        return mouse("mousePressed", point).mouse("mouseReleased", point);
    }

    Pointer tap(Point point) {
        return press(point).lift();
    }

    /** Names every finger that is then down. */
    Pointer press(Point... fingers) {
        return touch("touchStart", fingers);
    }

    Pointer slide(Point point) {
        return touch("touchMove", point);
    }

    Pointer lift() {
        return touch("touchEnd");
    }

    /** As when the system takes the gesture for itself. */
    Pointer cancel() {
        return touch("touchCancel");
    }

    private Pointer mouse(String type, Point point) {
        JsonObject event = json(point);
        event.addProperty("button", "left");
        event.addProperty("clickCount", 1);
        return send("Input.dispatchMouseEvent", type, event);
    }

    private Pointer touch(String type, Point... fingers) {
        JsonArray points = new JsonArray();
        for (Point finger : fingers) {
            JsonObject point = json(finger);
            point.addProperty("id", points.size());
            points.add(point);
        }
        JsonObject event = new JsonObject();
        event.add("touchPoints", points);
        return send("Input.dispatchTouchEvent", type, event);
    }

    private Pointer send(String method, String type, JsonObject event) {
        millis += STEP_MILLIS;
        event.addProperty("type", type);
        event.addProperty("timestamp", millis / 1000.0);
        browser.send(method, event);
        return this;
    }

    private static JsonObject json(Point point) {
        JsonObject json = new JsonObject();
        json.addProperty("x", point.x());
        json.addProperty("y", point.y());
        return json;
    }
}
