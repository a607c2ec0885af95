package fourinarow.web.page.platform;

/** The game's sounds. */
public enum Sound {
    DROP,
    REFUSAL,
    LOW_TIME,
    WIN,
    /** The first win against perfect play. */
    TRIUMPH,
    LOSS,
    DRAW
}
