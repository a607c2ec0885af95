package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.Slugs;
import fourinarow.play.analysis.Walk;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Placing;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.RulesPicker;
import fourinarow.web.page.widgets.board.BoardView;
import fourinarow.web.page.widgets.board.CellGrid;
import java.util.List;
import java.util.Optional;

/** Sets up a position by placing discs freely, and says at once what is wrong with it. The address holds the discs. */
public final class PlacingScreen extends Screen {
    private final BoardView board = new BoardView(part("stage"));
    private SetUp discs;
    private CellGrid cells;

    public PlacingScreen(Page page) {
        super(page, "placing");
        discs = Links.discsIn(page.address());
        cells = grid();
        new RulesPicker(this, discs.rules(), this::change);
        part("turn").on("change", event -> become(discs.withTurn(root().chosen("turn", Side.values()))));
        // As a step, so that Back brings the discs back.
        part("clear").onPress(() -> go(Links.placing(SetUp.of(Board.empty(discs.rules())))));
        part("analyse")
                .onPress(() -> Placing.start(discs)
                        .ifPresent(start -> go(Links.analysis(Walk.toEndOf(start.given(), start)))));
    }

    @Override
    protected void draw() {
        boolean sound = Placing.start(discs).isPresent();
        List<Hole> floating = discs.floating();
        board.show(Scene.of(Replay.start(discs.rules())));
        cells.draw((cell, button) -> button.set("aria-label", BoardWords.hole(cell, discs.at(cell)))
                .set("data-side", discs.at(cell).map(Slugs::of).orElse(""))
                .flag("data-floating", floating.contains(cell)));
        Message state =
                sound ? say("placing.sound").with("side", BoardWords.side(discs.toMove())) : Placing.whyNot(discs);
        part("state").flag("data-warning", !sound).text(state);
        part("turn").show(discs.rules().popOut());
        root().choose("turn", discs.toMove());
        part("analyse").enable(sound);
        narrate(state);
    }

    private CellGrid grid() {
        return new CellGrid(this, discs.rules(), cell -> {
            Optional<Side> brush = Optional.of(root().chosen("brush", Side.values()));
            become(discs.with(cell, brush.filter(any -> !discs.at(cell).equals(brush))));
            announce(BoardWords.hole(cell, discs.at(cell)).asSentence());
        });
    }

    /** The discs that fit the other board stay. */
    private void change(Rules rules) {
        SetUp moved = SetUp.of(Board.empty(rules));
        for (Hole cell : rules.holes()) {
            moved = moved.with(cell, discs.at(cell));
        }
        become(moved);
        cells.remove();
        cells = grid();
    }

    private void become(SetUp next) {
        discs = next;
        page.router().note(Links.placing(discs));
        update();
    }
}
