package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.analysis.Analysis;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.analysis.Walk;
import fourinarow.play.answers.Answers;
import fourinarow.play.board.Mark;
import fourinarow.play.board.NotationWords;
import fourinarow.play.board.Step;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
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
    private final PlayableBoard board = new PlayableBoard(this, column -> move(walk -> walk.play(column)));
    private final ScoreRow scores = new ScoreRow(this);
    private final Pager pager = new Pager(this).withArrows(() -> true);
    private final Timeline timeline;
    private Analysis analysis;
    private Message problem;
    private boolean working;

    public AnalysisScreen(Page page) {
        super(page, "analysis");
        Address address = page.address();
        Reading reading = Notation.read(address.value());
        problem = reading instanceof Refusal refusal ? NotationWords.badLink(refusal) : Message.NONE;
        Walk opened = Links.walk(address, reading instanceof Reading.Found found ? found.game() : Game.NEW);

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

    @Override
    protected void proceed() {

        working = Asker.ask(this, analysis.answers(), analysis.wanted());
    }

    @Override
    protected void draw() {
        Walk walk = analysis.walk();
        boolean over = analysis.game().position().isOver();
        Message headline = AnalysisWords.headline(analysis.options());
        Step step = pager.show(analysis.steps());
        boolean why = analysis.showsWhy();
        root().flag("data-working", working);
        Position position = analysis.game().position();
        Optional<Column> known = Bundled.repertoire().move(position).filter(column -> !why);
        List<Mark> ring = known.flatMap(position::landing)
                .map(cell -> List.of(new Mark(cell, Mark.Kind.LOOK)))
                .orElse(List.of());
        board.show(step.scene().with(ring), !over);
        part("notes")
                .text(known.map(column -> say("analysis.repertoire").with("column", column))
                        .orElse(Message.NONE)
                        .then(AnalysisWords.ownResults(page.results().after(analysis.game()))));
        scores.show(analysis.options(), Optional.empty(), false);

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
            announce(AnalysisWords.threats(analysis.game().position()));
        }
    }

    private void share() {
        Game game = analysis.game();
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
