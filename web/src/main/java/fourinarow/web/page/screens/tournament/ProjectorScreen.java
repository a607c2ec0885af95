package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.platform.Alarm;
import fourinarow.web.page.screens.online.Invitation;
import java.util.List;

/** A tournament for a whole room to read: large type, no menu, and standings that turn their own pages. */
final class ProjectorScreen extends TournamentScreen {
    private static final int ROWS_A_PAGE = 30;
    private static final int PAGE_MILLIS = 8000;

    private final StandingsTable table = new StandingsTable(part("standings"), row -> {});
    private final Alarm nextPage = new Alarm();
    private int first;

    ProjectorScreen(Page page, TournamentClient client, Address address) {
        super(page, "projector", client, address);
        part("page").onPress(this::turn);
        part("leave").set("href", invited.link());
        nextPage.set(PAGE_MILLIS, this::turn);
        onClose(nextPage::cancel);
    }

    @Override
    Message draw(FollowedTournament state, Invitation invitation) {
        List<Standing> all = state.rows();
        first = first < all.size() ? first : 0;
        int end = Math.min(all.size(), first + ROWS_A_PAGE);
        table.draw(all.subList(first, end), state);
        root().flag("data-crowded", all.size() > ROWS_A_PAGE / 2);
        part("invitation").show(state.tournament().open() && invitation.reachesOthers());
        part("players").show(all.size() <= ROWS_A_PAGE);
        part("page")
                .show(all.size() > ROWS_A_PAGE)
                .text(say("tournament.page")
                        .with("first", first + 1)
                        .with("last", end)
                        .with("players", all.size()));
        part("debrief").show(state.stage() == Stage.OVER);
        return Message.NONE;
    }

    private void turn() {
        first += ROWS_A_PAGE;
        update();
        nextPage.set(PAGE_MILLIS, this::turn);
    }
}
