package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.analysis.Analysis;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.analysis.Walk;
import fourinarow.play.answers.Answers;
import fourinarow.play.board.Mark;
import fourinarow.play.board.NotationWords;
import fourinarow.play.board.Step;
import fourinarow.play.game.RulesWords;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.ScoreRow;
import fourinarow.web.page.widgets.ShareDialog;
import fourinarow.web.page.widgets.Timeline;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Play both sides, with the exact result of every column. The address holds the state, so Back restores it. */
public final class AnalysisScreen extends Screen {
    private final PlayableBoard board;
    private final ScoreRow scores;
    private final Pager pager = new Pager(this).withArrows(() -> true);
    private final Timeline timeline;
    private Analysis analysis;
    private Message problem = Message.NONE;
    private boolean working;

    public AnalysisScreen(Page page) {
        super(page, "analysis");
        Address address = page.address();
        Walk opened = Links.walk(
                address, address.route() == Route.ANALYSIS ? readClassic(address.value()) : readOther(address.value()));
        board = new PlayableBoard(this, opened.line().rules(), column -> move(walk -> walk.play(column)));
        scores = new ScoreRow(this, opened.line().rules());

        analysis = new Analysis(
                opened,
                address.parameter("threats").isPresent(),
                address.parameter("why").isPresent(),
                new Answers());
        timeline = new Timeline(
                this,
                opened.start(),
                discs -> move(walk -> walk.to(walk.at() + discs)),
                number -> move(walk -> walk.to(number)));
        part("threats").onPress(this::toggleThreats);
        part("why").onPress(() -> apply(Analysis::toggleWhy));
        part("main-line").onPress(() -> {
            move(Walk::backToMain);
            focus(root());
        });
        part("play").onPress(() -> go(Links.playFrom(analysis.game())));
        part("invite").onPress(() -> go(Links.playFrom(analysis.game()).with(Links.INVITE, "")));
        part("review").onPress(() -> go(Links.review(analysis.game(), opened.start())));
        part("paste").onPress(() -> PasteDialog.open(this));
        part("share").onPress(this::share);
    }

    private Replay readClassic(String text) {
        Reading reading = Notation.read(text);
        problem = reading instanceof Refusal refusal ? NotationWords.badLink(refusal) : Message.NONE;
        return reading instanceof Reading.Found found ? Replay.of(found.game()) : Replay.NEW;
    }

    private Replay readOther(String text) {
        Optional<Replay> game = Replay.parse(text);
        Optional<Rules> rules = Rules.parse(text.substring(0, (text + ".").indexOf('.')));
        boolean bare = rules.isPresent() && !text.contains(".");
        problem = game.isPresent() || bare ? Message.NONE : NotationWords.badGame(text);
        return game.orElse(Replay.start(rules.orElse(Rules.CLASSIC)));
    }

    @Override
    protected Message tag() {
        return RulesWords.tag(analysis.game().rules());
    }

    @Override
    protected void proceed() {

        working = Asker.ask(this, analysis.answers(), analysis.wanted());
    }

    @Override
    protected void draw() {
        Walk walk = analysis.walk();
        boolean over = analysis.game().board().isOver();
        Message headline = AnalysisWords.headline(analysis.options());
        Step step = pager.show(analysis.steps());
        boolean why = analysis.showsWhy();
        root().flag("data-working", working);
        Board position = analysis.game().board();
        Optional<Move> known = why || !position.rules().isClassic()
                ? Optional.empty()
                : Bundled.repertoire().move(position);
        List<Mark> ring = known.map(column -> Mark.onLastMove(analysis.game().play(column), Mark.Kind.LOOK))
                .orElse(List.of());
        // An explanation with a pop in it shows a later board.
        boolean here = step.scene().game().equals(analysis.game());
        board.show(step.scene().with(ring), here && !over);
        part("notes")
                .text(known.map(column -> say("analysis.repertoire").with("column", column))
                        .orElse(Message.NONE)
                        .then(AnalysisWords.ownResults(page.results().after(analysis.game()))));
        if (here) {
            scores.show(analysis.options(), Optional.empty(), false);
        } else {
            scores.hide();
        }

        part("place").text(AnalysisWords.place(walk));
        part("headline").text(headline);
        part("text").flag("data-warning", !problem.isNone()).text(problem.or(step.text()));
        part("threats").set("aria-pressed", analysis.showsThreats());
        part("why").enable(analysis.advice().isPresent()).set("aria-pressed", analysis.showsWhy());
        part("play").show(!over && !why);
        part("invite").show(!over && !why && OnlineServer.exists());
        part("review").show(over && walk.isPastStart());

        timeline.show(walk.line(), walk.at());
        timeline.branchAfter(walk.fork());
        timeline.allow(walk.isPastStart(), walk.at() < walk.line().length());
        part("moves-title").show(!walk.isOnSideLine());
        part("main-line").show(walk.isOnSideLine());
        // The move at once, and again with its result when that has settled.
        Message place = AnalysisWords.arrival(walk).then(working ? Message.NONE : headline.asSentence());
        narrate(problem.or((why ? Message.NONE : place).then(working ? Message.NONE : pager.spoken())));
    }

    private void toggleThreats() {
        apply(Analysis::toggleThreats);
        if (analysis.showsThreats()) {
            announce(AnalysisWords.threats(analysis.game().board()));
        }
    }

    private void share() {
        Replay game = analysis.game();
        Start start = analysis.walk().start();
        ShareDialog.open(this, game, start.isEmpty(), Links.analysis(Walk.toEndOf(game, start)));
    }

    private void move(UnaryOperator<Walk> step) {
        apply(now -> now.move(step));
    }

    private void apply(UnaryOperator<Analysis> gesture) {
        problem = Message.NONE;
        analysis = gesture.apply(analysis);
        page.router()
                .note(Links.analysis(analysis.walk())
                        .withIf(analysis.showsWhy(), "why", "")
                        .withIf(analysis.showsThreats(), "threats", ""));
        update();
    }
}
