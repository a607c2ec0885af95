package fourinarow.play.game;

/** Where the opponent is. */
public enum Mode {
    COMPUTER,
    TWO_PLAYERS,
    ONLINE
}
