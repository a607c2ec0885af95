package fourinarow.web.page.screens.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.board.BoardWords;
import fourinarow.play.ladder.Career;
import fourinarow.play.ladder.LadderWords;
import fourinarow.play.ladder.Sequel;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Mood;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Sound;
import fourinarow.web.page.widgets.Face;
import fourinarow.web.page.widgets.ResultsCard;
import fourinarow.web.page.widgets.Scoreboard;
import fourinarow.web.page.widgets.Stars;
import java.util.Optional;
import java.util.function.Supplier;

/** The results of a game on this device: what it earned, its scoreboard, and one main way on. */
final class MatchResults {
    private final Screen screen;
    private final Page page;
    private final Home home;
    private final Supplier<Match> match;
    private final ResultsCard card;
    private final Scoreboard scoreboard;
    private final Offers offers;

    MatchResults(Screen screen, Home home, Supplier<Match> match) {
        this.screen = screen;
        this.home = home;
        this.match = match;
        page = screen.page();
        card = new ResultsCard(screen);
        scoreboard = new Scoreboard(screen, match.get().players(), match.get().rules());
        offers = new Offers(screen, this::challenge);
        screen.part("main").onPress(this::goOn);
        screen.part("review").onPress(this::review);
        screen.part("new-game-ending").onPress(home::showPanel);
        screen.part("again").onPress(this::playAgain);
    }

    /** For each update of a game that is over. */
    void end(boolean justEnded) {
        card.setCrowded(sequel().filter(Sequel::hasOffer).isPresent());
        card.end(isTriumph() ? Sound.TRIUMPH : sound(), justEnded);
        offers.proceed(sequel());
    }

    void withdraw() {
        card.withdraw();
    }

    void draw() {
        Match game = match.get();
        Message headline = MatchWords.headline(game);
        if (!game.isOver()) {
            card.draw(headline, Message.NONE, Message.NONE);
            return;
        }
        Optional<Sequel> sequel = sequel();
        Message footnote = MatchWords.footnote(game, page.matches().counted(game))
                .or(sequel.map(LadderWords::stillToEarn).orElse(Message.NONE));
        screen.root().flag("data-triumph", isTriumph());
        card.draw(
                isTriumph() ? say("match.triumph") : headline,
                BoardWords.ending(game.game()),
                isTriumph() ? say("match.triumph-note") : footnote);
        Optional<Side> computer = game.players().own().map(Side::other);
        Face.show(screen.part("ending-face"), game.players().computer(), Mood.of(game, computer.orElse(Side.RED)));
        drawAward(sequel);
        offers.draw(sequel);
        scoreboard.draw();
        drawButtons(win().flatMap(Sequel::next));
    }

    private void drawAward(Optional<Sequel> sequel) {
        Career career = page.career();
        Optional<Sequel> won = win();
        Optional<Integer> change = sequel.flatMap(known -> career.lastChange());
        screen.part("stars").show(won.isPresent());
        won.ifPresent(known -> Stars.show(screen.part("stars"), career.stars(known.rung())));
        screen.part("rating").text(change.isPresent() ? LadderWords.rating(career) : Message.NONE);
        screen.part("change")
                .show(change.isPresent())
                .flag("data-up", change.orElse(0) > 0)
                .text(LadderWords.change(change.orElse(0)));
    }

    private void drawButtons(Optional<Rung> next) {
        boolean leadsOn = next.isPresent() || isLost();
        screen.part("main").show(leadsOn).text(next.map(LadderWords::next).orElse(say("button.review-game")));
        screen.part("review").show(!isLost());
        screen.part("again").flag("data-primary", !leadsOn);
    }

    private void goOn() {
        win().flatMap(Sequel::next).ifPresentOrElse(this::challenge, this::review);
    }

    private void challenge(Rung rung) {
        start(Match.against(rung, match.get().players().own().orElseThrow(), Browser.newId(), Browser.random()));
    }

    private void playAgain() {
        start(match.get().again(Browser.newId(), Browser.random()));
    }

    private void start(Match next) {
        home.start(screen, next, match.get().game(), Optional.empty());
    }

    /** A practice game has no result to open, and an ending reached with Undo is not the one that was recorded. */
    private void review() {
        Match game = match.get();
        page.router()
                .go(
                        page.matches().counted(game).isPresent()
                                ? Route.REVIEW.address(game.id())
                                : Links.review(game.game(), game.start())
                                        .withAny("as", game.players().own().map(Slugs::of)));
    }

    private Optional<Sequel> sequel() {
        return Sequel.of(page.career(), page.matches().counted(match.get()));
    }

    /** A win keeps its stars and its way on, even if Undo has led to another since. */
    private Optional<Sequel> win() {
        return Sequel.of(
                page.career(),
                page.results().find(match.get().id()).filter(first -> first.isWin() && sound() == Sound.WIN));
    }

    private boolean isTriumph() {
        return !match.get().helped()
                && page.career().isFirstPerfectWin(match.get().id());
    }

    private boolean isLost() {
        return sound() == Sound.LOSS;
    }

    private Sound sound() {
        return Sound.of(match.get().game().outcome(), match.get().players().own());
    }
}
