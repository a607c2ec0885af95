package fourinarow.web.page.navigation;

/** A query parameter names the screen, which needs no help from a host. Any other address is the game. */
public enum Route {
    GAME(""),
    LADDER("ladder"),
    LEARN("learn"),
    TRAINER("train"),
    PUZZLES("puzzles"),
    ANALYSIS("pos"),
    /** The analysis of any other game. A page that knows only the classic one would misread it under {@code pos}. */
    OTHER_ANALYSIS("game"),
    /** The analysis of a study. Without one, it is the board in hand. */
    STUDY("study"),
    STUDIES("studies"),
    PLACING("place"),
    REVIEW("review"),
    HISTORY("history"),
    ROOM("room"),
    ROOMS("online"),
    TOURNAMENT("tournament"),
    JOIN("join"),
    DEBRIEF("debrief"),
    HELP("help"),
    SETTINGS("settings");

    final String parameter;

    Route(String parameter) {
        this.parameter = parameter;
    }

    /** Such as {@code ?help}. */
    public Address address() {
        return new Address(parameter);
    }

    /** Such as {@code ?pos=4453}. */
    public Address address(String value) {
        return GAME.address().with(parameter, value);
    }

    /** The link of the header that it stands under. */
    public Route section() {
        return switch (this) {
            case ROOM, ROOMS, TOURNAMENT, JOIN, DEBRIEF -> GAME;
            case REVIEW -> HISTORY;
            case OTHER_ANALYSIS, STUDY, STUDIES, PLACING -> ANALYSIS;
            case TRAINER -> LEARN;
            default -> this;
        };
    }
}
