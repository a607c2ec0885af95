package fourinarow.web.page.screens.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Pair;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.game.Start;
import fourinarow.play.ladder.LadderWords;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Setup;
import fourinarow.play.match.Unfinished;
import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.Pass;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.screens.online.OnlineSetup;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.Face;
import fourinarow.web.page.widgets.board.BoardView;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.Optional;

/** The set-up panel, beside the saved game or the position that a practice game will start from. */
final class SetupScreen extends Screen {
    private final Home home;
    private final Matches matches;
    private final Optional<Start> from;
    private final View panel = part("panel");
    private final BoardView daily = new BoardView(part("daily-board"));
    private final OnlineSetup onlineSetup;
    private Game shown = Game.NEW;
    private final PlayableBoard board = new PlayableBoard(this, column -> {});

    SetupScreen(Page page, Home home, Matches matches, Optional<Start> from) {
        super(page, "setup");
        this.home = home;
        this.matches = matches;
        this.from = from;
        onlineSetup = new OnlineSetup(this, from.orElse(Start.EMPTY));
        Setup last = Setup.in(page.store());
        boolean modeOffered = from.isEmpty() && (last.mode() != Mode.ONLINE || OnlineServer.exists());
        boolean inviting =
                OnlineServer.exists() && page.address().parameter(Links.INVITE).isPresent();
        panel.choose("mode", inviting ? Mode.ONLINE : modeOffered ? last.mode() : Mode.COMPUTER);
        panel.choose("level", last.level());
        part(last.goFirst() || from.isPresent() ? "first" : "second").check(true);
        part("fair").check(last.fairStart());
        part("online").show(OnlineServer.exists());
        part("modes").show(from.isEmpty());
        part("practice").show(from.isPresent() && !inviting);
        part("inviting").show(from.isPresent() && inviting);
        Side first = from.orElse(Start.EMPTY).given().position().toMove();
        part("first-disc").set("data-side", first);
        part("second-disc").set("data-side", first.other());
        panel.on("change", event -> {
            choices().save(page.store());
            update();
        });
        for (Level level : Level.values()) {
            Face.show(panel.find("[value=" + Slugs.of(level) + "] + .face"), Rung.of(level));
        }
        part("tiles").show(from.isEmpty());
        part("next").onPress(() -> home.challenge(this, page.career().next()));
        part("pair").onPress(() -> PairDialog.open(this));
        part("play").onPress(this::play);
        part("continue").onPress(this::resume);
    }

    @Override
    protected Message tag() {
        return LadderWords.rating(page.career());
    }

    @Override
    protected void draw() {
        drawTiles();
        Pair pair = Pair.in(page.store());
        for (Side side : Side.values()) {
            part(Slugs.of(side) + "-name").text(PlayerWords.person(pair, side));
        }
        Setup setup = choices();
        panel.set("data-mode", setup.mode());
        part("about").text(say("setup.about").with("level", setup.level()));
        onlineSetup.draw();

        Unfinished unfinished = unfinished();
        Optional<Pass> online = unfinished.onlineToContinue(setup.mode());
        Optional<Match> saved = unfinished.toContinue(setup.mode());
        Message label = from.isPresent()
                ? Message.NONE
                : online.map(LobbyWords::saved)
                        .or(() -> saved.map(MatchWords::saved))
                        .orElse(Message.NONE);
        part("continue").show(!label.isNone());
        part("saved").text(label);
        part("play").flag("data-primary", label.isNone());
        shown = from.map(Start::given)
                .or(() -> online.map(Pass::game))
                .or(() -> saved.map(Match::game))
                .orElse(Game.NEW);
        board.show(Scene.of(shown), false);
    }

    private void drawTiles() {
        Rung next = page.career().next();
        Face.show(part("next-face"), next);
        part("next-name").text(LadderWords.offer(next, next));
        part("next-rung").text(say("ladder.rung").with("number", next.number()).with("all", Rung.values().length));
        int today = Browser.today();
        if (Bundled.isLoaded()) {
            daily.show(Scene.of(Bundled.puzzles().daily(today).game()));
        }
        part("streak").text(say("setup.streak").with("days", page.solutions().streak(today)));
    }

    private Setup choices() {
        return new Setup(
                panel.chosen("mode", Mode.values()),
                panel.chosen("level", Level.values()),
                part("first").isChecked(),
                part("fair").isChecked());
    }

    private Unfinished unfinished() {
        return Unfinished.of(matches, OnlineServer.exists() ? page.passes().toContinue() : Optional.empty());
    }

    private void resume() {
        Mode mode = choices().mode();
        Unfinished unfinished = unfinished();
        unfinished
                .onlineToContinue(mode)
                .ifPresentOrElse(
                        this::enter, () -> unfinished.toContinue(mode).ifPresentOrElse(home::play, this::update));
    }

    private void enter(Pass pass) {
        go(Route.ROOM.address(pass.room()));
    }

    private void play() {
        Setup setup = choices();
        Side side = setup.side(from.orElse(Start.EMPTY));
        Rung rung = Rung.of(setup.level());
        String id = Home.newId();
        int seed = Browser.random();
        switch (setup.mode()) {
            case ONLINE -> onlineSetup.invite(side);
            case TWO_PLAYERS ->
                home.start(this, Match.between(Pair.in(page.store()), setup.fairStart(), id, seed), shown);
            case COMPUTER ->
                home.start(
                        this,
                        from.map(start -> Match.practice(rung, side, start, id, seed))
                                .orElse(Match.against(rung, side, id, seed)),
                        shown);
        }
    }
}
