package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.online.RoomClient;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.Tables;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.play.tournament.TournamentWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.platform.Sound;
import fourinarow.web.page.screens.online.RoomScreen;

/** A game of a tournament: a room's screen, with the tournament beside it and its own way on. */
final class TableScreen extends RoomScreen {
    /** For the last disc and the result. The next game allows 30 s for a first move. */
    private static final int RESULT_MILLIS = 4500;

    private final RoomClient room;
    private final TournamentClient client;
    private final Tables tables;
    private final Runnable changed;
    private final TimeLeft timeLeft;
    private boolean ended;

    /** {@code changed} hears of each change to the tables. */
    TableScreen(
            Page page, RoomClient room, TournamentClient client, Address standings, Tables tables, Runnable changed) {
        super(page, room);
        this.room = room;
        this.client = client;
        this.tables = tables;
        this.changed = changed;
        root().flag("data-tournament", true);
        part("standing").add(View.create("tournament-strip"));
        part("peek")
                .set(
                        "href",
                        standings
                                .with(TournamentVisit.ASIDE, room.saved().room())
                                .link());
        for (View row : root().all(".actions, .ways-on")) {
            row.add(View.create("table-sit-out")).onPress(client::toggleSittingOut);
            row.add(View.create("table-onward")).onPress(() -> {
                tables.turnFrom(room);
                changed.run();
            });
        }
        timeLeft = new TimeLeft(this, client);
        if (isOwn() && room.state().room().inPlay()) {
            page.sounds().play(Sound.DRAW, 0);
        }
    }

    @Override
    protected void proceed() {
        super.proceed();
        if (!ended && !room.state().room().inPlay()) {
            ended = true;
            after(RESULT_MILLIS, () -> {
                tables.resultSeen(room);
                changed.run();
            });
        }
    }

    @Override
    protected void draw() {
        super.draw();
        FollowedTournament state = client.state();
        boolean paired = isOwn() && ended && client.nextGame().isPresent();
        Message aside = paired ? say("tournament.paired") : TournamentWords.aside(state, isOwn(), !ended);
        part("aside").text(aside);
        narrate(ended && isOwn() ? aside : Message.NONE);
        timeLeft.draw();
        part("peek").show(isOwn() && !ended);
        root().flag("data-paired", paired);
        root().all(".table-sit-out")
                .forEach(button -> button.show(isOwn() && state.maySitOut()).text(TournamentWords.sitOut(state)));
        root().all(".table-onward")
                .forEach(button -> button.show(ended || !isOwn())
                        .text(say("tournament.onward").with("paired", paired)));
    }

    private boolean isOwn() {
        return room.state().seat().isPresent();
    }
}
