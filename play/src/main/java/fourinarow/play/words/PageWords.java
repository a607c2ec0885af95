package fourinarow.play.words;

import fourinarow.play.save.Trouble;

/** The frame around the screens, and its notices. */
public final class PageWords {
    public static final String PAUSED = "Paused";
    public static final String MENU = "Menu";
    public static final String RETRY = "Retry";
    public static final String ENGINE_STOPPED = "The computer has stopped answering. Your game is safe.";
    public static final String UPDATE = "Update";
    public static final String UPDATE_READY = "A new version is ready. Your game will be kept.";
    public static final String NOT_LOADED = "That screen could not be loaded. Check your connection.";

    private PageWords() {}

    /** The tab's title. */
    public static String title(String screen) {
        return (screen.isEmpty() ? "" : screen + " · ") + "Four in a Row";
    }

    public static String trouble(Trouble trouble) {
        return switch (trouble) {
            case NOT_SAVING -> "Nothing is being saved: this browser’s storage is blocked or full. You can still play.";
            case DAMAGED -> "A damaged save was set aside. Everything else is as you left it.";
            case NEWER -> "A save comes from a newer version of the game. It is left untouched.";
        };
    }
}
