package fourinarow.web.page.screens.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import fourinarow.play.ladder.LadderWords;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Pair;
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
    private final Optional<Game> from;
    private final View panel = part("panel");
    private final BoardView daily = new BoardView(part("daily-board"));
    private final OnlineSetup onlineSetup;
    private Game shown = Game.NEW;
    private final PlayableBoard board = new PlayableBoard(this, column -> {});

    SetupScreen(Page page, Home home, Matches matches, Optional<Game> from) {
        super(page, "setup");
        this.home = home;
        this.matches = matches;
        this.from = from;
        onlineSetup = new OnlineSetup(this, from.orElse(Game.NEW));
        Setup last = Setup.in(page.store());
        boolean modeOffered = from.isEmpty() && (last.mode() != Setup.Mode.ONLINE || OnlineServer.exists());
        boolean inviting =
                OnlineServer.exists() && page.address().parameter(Links.INVITE).isPresent();
        panel.choose("mode", inviting ? Setup.Mode.ONLINE : modeOffered ? last.mode() : Setup.Mode.COMPUTER);
        panel.choose("level", last.level());
        part(last.goFirst() || from.isPresent() ? "first" : "second").check(true);
        part("fair").check(last.fairStart());
        part("online").show(OnlineServer.exists());
        part("modes").show(from.isEmpty());
        part("practice").show(from.isPresent() && !inviting);
        part("inviting").show(from.isPresent() && inviting);
        Side first = from.orElse(Game.NEW).position().toMove();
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
            part(Slugs.of(side) + "-name").text(MatchWords.person(pair, side));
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
        shown = from.or(() -> online.map(Pass::game))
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
                panel.chosen("mode", Setup.Mode.values()),
                panel.chosen("level", Level.values()),
                part("first").isChecked(),
                part("fair").isChecked());
    }

    private Unfinished unfinished() {
        return Unfinished.of(matches, OnlineServer.exists() ? page.passes().toContinue() : Optional.empty());
    }

    private void resume() {
        Setup.Mode mode = choices().mode();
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
        if (setup.mode() == Setup.Mode.ONLINE) {
            onlineSetup.invite(setup.goFirst());
            return;
        }
        Match next = Match.start(Home.newId(), Browser.random(), setup, from);
        home.start(this, setup.mode() == Setup.Mode.TWO_PLAYERS ? next.between(Pair.in(page.store())) : next, shown);
    }
}
