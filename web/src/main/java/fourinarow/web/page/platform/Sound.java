package fourinarow.web.page.platform;

/** The game's sounds. */
public enum Sound {
    DROP,
    REFUSAL,
    WIN,
    LOSS,
    DRAW
}
