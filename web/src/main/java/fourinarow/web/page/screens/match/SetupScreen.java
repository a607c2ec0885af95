package fourinarow.web.page.screens.match;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import fourinarow.play.game.KnownRules;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Pair;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.game.Start;
import fourinarow.play.home.BoardTap;
import fourinarow.play.home.Unfinished;
import fourinarow.play.match.Match;
import fourinarow.play.match.Setup;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.DailyWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.screens.online.OnlineSetup;
import fourinarow.web.page.widgets.RulesPicker;
import fourinarow.web.page.widgets.Safekeeping;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.List;
import java.util.Optional;

/** The set-up panel, beside the saved game or the position that a practice game will start from. */
final class SetupScreen extends Screen {
    private final Home home;

    private final Optional<Start> from;
    private final View panel = part("panel");
    private final OpponentPicker opponent;
    private final RulesPicker rules;
    private final OnlineSetup onlineSetup;
    private final UnfinishedList unfinishedList;
    private Optional<Unfinished.Item> toContinue = Optional.empty();
    private final PlayableBoard board = new PlayableBoard(this, column -> play(Optional.of(column)));

    SetupScreen(Page page, Home home, Optional<Start> from) {
        super(page, "setup");
        this.home = home;
        unfinishedList = new UnfinishedList(part("games"), home::resume);
        this.from = from;
        KnownRules known = new KnownRules(page.store());
        rules = new RulesPicker(this, known.chosen(), chosen -> {
            known.choose(chosen);
            update();
        });
        part("rules").show(from.isEmpty());
        onlineSetup = new OnlineSetup(this, this::start);
        Setup last = page.setup();
        boolean modeOffered = from.isEmpty() && (last.mode() != Mode.ONLINE || OnlineServer.exists());
        boolean inviting =
                OnlineServer.exists() && page.address().parameter(Links.INVITE).isPresent();
        panel.choose("mode", inviting ? Mode.ONLINE : modeOffered ? last.mode() : Mode.COMPUTER);
        opponent = new OpponentPicker(part("picker"), last.opponent(), this::remember);
        part(last.goFirst() || from.isPresent() ? "first" : "second").check(true);
        part("fair").check(last.fairStart());
        part("online").show(OnlineServer.exists());
        part("modes").show(from.isEmpty());
        part("practice").show(from.isPresent() && !inviting);
        part("inviting").show(from.isPresent() && inviting);
        Side first = from.orElse(Start.EMPTY).given().board().toMove();
        part("first-disc").set("data-side", first);
        part("second-disc").set("data-side", first.other());
        panel.on("change", event -> remember());
        part("pair").onPress(() -> PairDialog.open(this));
        part("play").onPress(() -> play(Optional.empty()));
        part("continue").onPress(this::resume);
        Safekeeping.remind(this, View.byId("notices"));
    }

    @Override
    protected void draw() {
        View.byId("daily")
                .text(DailyWords.link(page.solutions(), Browser.today()))
                .flag("data-solved", page.solutions().solvedDaily(Browser.today()));
        Pair pair = Pair.in(page.store());
        for (Side side : Side.values()) {
            part(Slugs.of(side) + "-name").text(PlayerWords.person(pair, side));
        }
        Setup setup = choices();
        panel.set("data-mode", setup.mode());
        opponent.draw(page.career(), start().rules());
        part("fair-choice").show(start().rules().isClassic());
        onlineSetup.draw();

        Unfinished unfinished = from.isPresent()
                ? new Unfinished(List.of())
                : Unfinished.of(
                        page.matches(), OnlineServer.exists() ? page.seats().held() : List.of());
        toContinue = unfinished.latest();
        unfinishedList.show(unfinished.listed());
        part("continue").show(toContinue.isPresent());
        part("saved").text(toContinue.map(Unfinished.Item::summary).orElse(Message.NONE));
        part("play").flag("data-primary", onTheBoard().isEmpty());
        part("continue").flag("data-primary", onTheBoard().isPresent());
        BoardTap tap = BoardTap.of(setup, start().rules(), onTheBoard());
        board.show(Scene.of(shown()), tap == BoardTap.DROPS);
        board.onTap(
                switch (tap) {
                    case STARTS -> Optional.of(() -> play(Optional.empty()));
                    case CONTINUES -> Optional.of(this::resume);
                    case DROPS, NOTHING -> Optional.empty();
                });
        part("caption").text(tap.caption(Browser.isTouch()));
    }

    private void remember() {
        // A game from a position says nothing of what the player usually plays.
        if (from.isEmpty()) {
            choices().save(page.store());
        }
        update();
    }

    private void resume() {
        toContinue.ifPresent(home::resume);
    }

    private Replay shown() {
        return onTheBoard().map(Unfinished.Item::game).orElse(start().given());
    }

    /** A saved game of other rules would hide what the player has just chosen. */
    private Optional<Unfinished.Item> onTheBoard() {
        return toContinue.filter(saved -> saved.game().rules().equals(rules.rules()));
    }

    private Start start() {
        return from.orElse(Start.of(rules.rules()));
    }

    private Setup choices() {
        return new Setup(
                panel.chosen("mode", Mode.values()),
                opponent.rung(),
                part("first").isChecked(),
                part("fair").isChecked());
    }

    private void play(Optional<Move> first) {
        Setup setup = choices();
        Side side = setup.side(start());
        Rung rung = setup.opponent();
        String id = Browser.newId();
        int seed = Browser.random();
        switch (setup.mode()) {
            case ONLINE -> onlineSetup.invite(side);
            case TWO_PLAYERS ->
                home.start(
                        this,
                        Match.between(Pair.in(page.store()), rules.rules(), setup.fairStart(), id, seed),
                        shown(),
                        first);
            case COMPUTER ->
                home.start(
                        this,
                        from.map(start -> Match.practice(rung, side, start, id, seed))
                                .orElse(Match.against(rung, side, rules.rules(), id, seed)),
                        shown(),
                        first);
        }
    }
}
