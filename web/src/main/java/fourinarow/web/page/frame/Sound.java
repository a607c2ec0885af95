package fourinarow.web.page.frame;

/** The game's sounds. */
public enum Sound {
    DROP,
    REFUSAL,
    WIN,
    LOSS,
    DRAW
}
