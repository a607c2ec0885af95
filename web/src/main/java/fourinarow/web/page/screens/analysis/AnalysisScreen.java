package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.Slugs;
import fourinarow.play.analysis.Analysis;
import fourinarow.play.analysis.Analysis.Extra;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.analysis.Desk;
import fourinarow.play.analysis.ResistanceWords;
import fourinarow.play.analysis.Walk;
import fourinarow.play.answers.Answers;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Step;
import fourinarow.play.game.RulesWords;
import fourinarow.play.messages.Message;
import fourinarow.play.study.OpenStudy;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.NamedStudy;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.ScoreRow;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Play both sides, with the exact result of every column. Every line stays, in a study. The address names the place in it. */
public final class AnalysisScreen extends Screen {
    private final Desk desk;
    private final Optional<NamedStudy> arrivedAs;
    private final PlayableBoard board;
    private final ScoreRow scores;
    private final Pager pager = new Pager(this).withArrows(() -> true);
    private final MoveTree tree;
    private final RemarkEditor editor;
    private final StudyShelf shelf = new StudyShelf(this);
    private boolean working;

    private AnalysisScreen(Page page) {
        super(page, "analysis");
        Address address = page.address();
        Entrance entrance = Entrance.at(address, page);
        Set<Extra> extras = new HashSet<>(List.of(Extra.values()));
        extras.removeIf(extra -> address.parameter(Slugs.of(extra)).isEmpty());
        arrivedAs = entrance.named();
        desk = new Desk(
                new Analysis(entrance.walk(), extras, new Answers()),
                new OpenStudy(
                        page.studies(),
                        arrivedAs.flatMap(NamedStudy::id),
                        entrance.walk().study()),
                entrance.problem());
        board = new PlayableBoard(this, game().rules(), column -> edit(walk -> walk.play(column)));
        scores = new ScoreRow(this, game().rules());
        tree = new MoveTree(this, this::move);
        editor = new RemarkEditor(this, tree.buttons(), this::edit);
        for (Extra extra : Extra.values()) {
            part(Slugs.of(extra)).onPress(() -> toggle(extra));
        }
        part("main-line").onPress(() -> {
            move(Walk::backToMain);
            focus(root());
        });
        part("play").onPress(() -> go(Links.playFrom(game())));
        part("invite").onPress(() -> go(Links.playFrom(game()).with(Links.INVITE, "")));
        part("review").onPress(() -> go(Links.review(game(), desk.walk().start())));
        part("paste")
                .onPress(() -> PasteDialog.open(this, Optional.of(desk.walk().study()), this::become));
        part("share").onPress(() -> StudyDialogs.share(this, desk.walk()));
        part("study")
                .onPress(() -> StudyDialogs.name(
                        this, desk.walk(), name -> become(desk.walk().study().named(name)), this::train));
        part("train").onPress(this::train);
        onRefresh(desk::catchUp);
        if (entrance.problem().isNone()) {
            page.studies().hold(address().query());
        }
    }

    /** An address that names nothing leads back to the board in hand. */
    public static Screen open(Page page) {
        if (page.address().equals(Route.STUDY.address())) {
            page.router()
                    .note(page.studies()
                            .inHand()
                            .map(Address::new)
                            .filter(held -> held.route().section() == Route.ANALYSIS)
                            .orElse(Links.analysis(Replay.NEW)));
        }
        return new AnalysisScreen(page);
    }

    @Override
    protected Message tag() {
        return RulesWords.tag(game().rules());
    }

    @Override
    protected void proceed() {
        working = Asker.ask(this, desk.analysis().answers(), desk.analysis().wanted());
    }

    @Override
    protected void draw() {
        Analysis analysis = desk.analysis();
        Walk walk = desk.walk();
        Step step = pager.show(analysis.steps());
        boolean why = analysis.shows(Extra.WHY);
        for (Extra extra : Extra.values()) {
            root().flag("data-" + Slugs.of(extra), analysis.shows(extra));
            part(Slugs.of(extra)).set("aria-pressed", analysis.shows(extra));
        }
        root().flag("data-working", working)
                .flag("data-study", walk.study().hasWork())
                .flag("data-given", !walk.isPastStart());
        editor.show(walk, analysis.shows(Extra.EDIT));
        drawBoard(step, why);
        Message headline = AnalysisWords.headline(analysis.options());
        part("place").text(AnalysisWords.place(walk));
        part("headline").text(headline);
        part("text")
                .flag("data-warning", !desk.problem().isNone())
                .text(desk.problem().or(step.text()));
        drawButtons(why);
        tree.show(walk);
        shelf.show(desk.id());
        // The move at once, and again with its result when that has settled.
        Message place = AnalysisWords.arrival(walk).then(working ? Message.NONE : headline.asSentence());
        if (!editor.isTyping()) {
            narrate(desk.problem().or((why ? Message.NONE : place).then(working ? Message.NONE : pager.spoken())));
        }
    }

    private void drawBoard(Step step, boolean why) {
        Analysis analysis = desk.analysis();
        Optional<Move> known =
                why || !game().rules().isClassic() || desk.walk().study().hasWork()
                        ? Optional.empty()
                        : Bundled.repertoire().move(game().board());
        List<Mark> ring = known.map(column -> Mark.onLastMove(game().play(column), Mark.Kind.LOOK))
                .orElse(List.of());
        // An explanation with a pop in it shows a later board.
        boolean here = step.scene().game().equals(game());
        board.show(step.scene().with(ring), here && !game().isOver() && !editor.isMarking());
        part("notes")
                .text(analysis.resistance()
                        .map(any -> ResistanceWords.legend(game().board()))
                        .orElseGet(() -> known.map(
                                        column -> say("analysis.repertoire").with("column", column))
                                .orElse(Message.NONE)
                                .then(AnalysisWords.ownResults(page.results().after(game())))));
        if (here) {
            scores.show(analysis.options(), Optional.empty(), false);
            scores.add(analysis.resistance());
        } else {
            scores.hide();
        }
    }

    private void drawButtons(boolean why) {
        Walk walk = desk.walk();
        boolean open = !game().isOver() && !why;
        boolean named = !walk.study().name().isEmpty();
        part("why").enable(desk.analysis().advice().isPresent());
        part("hardest").show(open);
        part("play").show(open);
        part("invite").show(open && !named && OnlineServer.exists());
        part("train").show(!why && named);
        part("review").show(game().isOver() && walk.isPastStart());
        part("name")
                .show(!walk.isOnSideLine())
                .text(StudyWords.text(walk.study().name()).or(say("analysis.moves")));
        part("main-line").show(walk.isOnSideLine());
    }

    private void train() {
        Study study = desk.walk().study();
        TrainDialog.open(
                this,
                desk.id().map(id -> NamedStudy.stored(study, id)).orElseGet(() -> NamedStudy.inLink(study)),
                desk.walk());
    }

    private void toggle(Extra extra) {
        desk.toggle(extra);
        changed();
        if (extra == Extra.THREATS && desk.analysis().shows(extra)) {
            announce(AnalysisWords.threats(game().board()));
        }
    }

    private void become(Study study) {
        edit(walk -> walk.with(study));
    }

    private void move(UnaryOperator<Walk> step) {
        desk.move(step);
        changed();
    }

    private void edit(UnaryOperator<Walk> change) {
        desk.edit(change);
        changed();
    }

    private void changed() {
        Address address = address();
        page.router().note(address);
        page.studies().hold(address.query());
        update();
    }

    /** A saved study's address has the moves too, so that it shows the position in any other browser. */
    private Address address() {
        Address address = arrivedAs
                .filter(linked -> desk.id().isEmpty())
                .map(named -> named.namedIn(Route.STUDY.address(), game()))
                .orElseGet(() -> Links.analysis(desk.walk()).withAny("study", desk.id()));
        for (Extra extra : Extra.values()) {
            address = address.withIf(desk.analysis().shows(extra), Slugs.of(extra), "");
        }
        return address;
    }

    private Replay game() {
        return desk.analysis().game();
    }
}
