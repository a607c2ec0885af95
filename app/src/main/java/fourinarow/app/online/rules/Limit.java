package fourinarow.app.online.rules;

/** What the server takes on, unless {@code --limit} says otherwise. docs/hosting.md explains each. */
public enum Limit {
    ROOMS(100_000),
    ROOMS_PER_ADDRESS(5000),
    ROOMS_PER_ADDRESS_PER_HOUR(600),
    /** Each finished game is kept, so without this one address could fill the disk from a few rooms. */
    REMATCHES_PER_ADDRESS_PER_HOUR(20_000),
    TOURNAMENTS(2000),
    TOURNAMENTS_PER_ADDRESS(100),
    TOURNAMENTS_PER_ADDRESS_PER_HOUR(30),
    TOURNAMENT_PLAYERS(500),
    TOURNAMENT_GAMES(10_000),
    SOCKETS(10_000),
    SOCKETS_PER_ADDRESS(1200),
    /** In one room: the watchers, and the tabs of each seat. */
    SOCKETS_PER_ROLE(50),
    LOOKUPS_PER_ADDRESS_PER_MINUTE(3000),
    WRONG_CODES_PER_ADDRESS_PER_HOUR(300),
    MESSAGES_PER_TEN_SECONDS(100);

    final int standard;

    Limit(int standard) {
        this.standard = standard;
    }
}
