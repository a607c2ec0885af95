package fourinarow.web.page.screens.tournament;

import fourinarow.engine.rules.Rules;
import fourinarow.play.messages.Message;
import fourinarow.play.online.TermsWords;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.TournamentTerms;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.OwnTournaments;
import fourinarow.web.page.widgets.RulesPicker;

/** The form for a new tournament, and the way back to earlier ones. */
final class NewTournamentScreen extends Screen {
    private final OwnTournaments own = new OwnTournaments(root());

    private final RulesPicker rules = new RulesPicker(this, Rules.CLASSIC, chosen -> update());

    NewTournamentScreen(Page page) {
        super(page, "new-tournament");
        part("create").onPress(this::create);
        root().on("change", event -> update());
    }

    @Override
    protected void draw() {
        own.show(page.entries().own());
        part("fair-choice").show(rules.rules().isClassic());
        Message increment = TermsWords.increment(pace());
        part("increment").text(increment).show(!increment.isNone());
    }

    private void create() {
        TournamentTerms terms = new TournamentTerms(
                part("title").value().trim(),
                Integer.parseInt(root().find("[name=minutes]:checked").get("value")),
                pace(),
                part("fair").isChecked() && rules.rules().isClassic(),
                rules.rules());
        go(Route.TOURNAMENT.address(page.entries().organise(terms).tournament()));
    }

    private Pace pace() {
        return root().chosen("pace", Pace.values());
    }
}
