package fourinarow.web.page.screens.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.answers.Answers;
import fourinarow.play.course.Lesson;
import fourinarow.play.game.Look;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.history.Result;
import fourinarow.play.ladder.LadderWords;
import fourinarow.play.ladder.Sequel;
import fourinarow.play.match.Mood;
import fourinarow.play.messages.Message;
import fourinarow.play.progress.Remedy;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Languages;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Theme;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.Face;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** What the results may offer besides their buttons: a look that was earned, and a jump, a lesson or the rung below. */
final class Offers {
    private final Screen screen;
    private final Page page;
    private final Consumer<Rung> challenge;
    private final View prize;
    private final View advice;
    private final Answers answers = new Answers();
    private Optional<Remedy> remedy = Optional.empty();
    private boolean judging;
    private Runnable usePrize = () -> {};
    private Runnable followAdvice = () -> {};

    Offers(Screen screen, Consumer<Rung> challenge) {
        this.screen = screen;
        this.challenge = challenge;
        page = screen.page();
        prize = screen.part("prize");
        advice = screen.part("suggestion");
        prize.onPress(() -> usePrize.run());
        advice.onPress(() -> followAdvice.run());
    }

    void proceed(Optional<Sequel> sequel) {
        List<Result> losses = sequel.map(Sequel::lossesToLearnFrom).orElse(List.of());
        remedy = losses.isEmpty() ? Optional.empty() : remedy.or(() -> Optional.of(new Remedy(losses, answers)));
        judging = remedy.isPresent() && Asker.ask(screen, answers, remedy.get().wanted());
    }

    void draw(Optional<Sequel> sequel) {
        prize.show(false);
        // It keeps its room while the losses are judged, so that nothing moves when it comes.
        advice.show(judging).flag("data-waiting", judging);
        sequel.flatMap(Sequel::earned).ifPresent(this::offer);
        sequel.flatMap(Sequel::jump)
                .ifPresent(rung ->
                        offer(rung, say("ladder.jump-why"), say("ladder.jump").with("name", PlayerWords.title(rung))));
        if (sequel.filter(Sequel::isStuck).isPresent() && !judging) {
            lesson().ifPresentOrElse(
                            this::offer,
                            () -> sequel.flatMap(Sequel::below)
                                    .ifPresent(rung -> offer(
                                            rung,
                                            say("ladder.step-down-why"),
                                            say("ladder.step-down").with("name", PlayerWords.title(rung)))));
        }
    }

    private Optional<Lesson> lesson() {
        return remedy.filter(found -> Bundled.isLoaded() && Languages.isWhole())
                .flatMap(found -> found.lesson(Bundled.course(), page.solutions()));
    }

    private void offer(Look look) {
        boolean used = Settings.in(page.store()).look() == look;
        prize.show(true).enable(!used).part("swatch").set("data-look", look);
        prize.part("why").text(say("look.earned").with("name", LadderWords.look(look)));
        prize.part("what").text(say("look.use").with("used", used));
        usePrize = () -> {
            Theme.wear(look, page.store());
            screen.update();
        };
    }

    private void offer(Rung rung, Message why, Message what) {
        advise(Optional.of(rung), why, what, () -> challenge.accept(rung));
    }

    private void offer(Lesson lesson) {
        advise(
                Optional.empty(),
                say("ladder.lesson-why"),
                say("ladder.lesson").with("title", lesson.title()),
                () -> page.router().go(Route.LEARN.address(lesson.slug())));
    }

    private void advise(Optional<Rung> face, Message why, Message what, Runnable action) {
        Face.show(advice.show(true).part("face"), face, Mood.CALM);
        advice.part("why").text(why);
        advice.part("what").text(what);
        followAdvice = action;
    }
}
