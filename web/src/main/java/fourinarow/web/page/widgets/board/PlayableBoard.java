package fourinarow.web.page.widgets.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.play.board.Scene;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A screen's main board, in its {@code stage} part: it can be aimed at, played and heard. */
public final class PlayableBoard {

    private final Screen screen;
    private final Consumer<Column> dropped;
    private final BoardView board;
    private final View root;
    private final List<View> buttons = new ArrayList<>();
    private final SpokenBoard spoken;
    private final KeyInput keys;
    private Position position = Position.EMPTY;
    private @Nullable Game described;
    private boolean open;
    private boolean hasOpened;
    private Optional<Runnable> tapped = Optional.empty();
    private Optional<Column> aim = Optional.empty();

    /** {@code dropped} hears only of columns that have room, and only while the board is open. */
    public PlayableBoard(Screen screen, Consumer<Column> dropped) {
        this.screen = screen;
        this.dropped = dropped;
        board = new BoardView(screen.part("stage"));
        root = board.root();
        View controls = root.add(View.create("board-controls"));
        View toolbar = controls.part("columns");
        Column.ALL.forEach(column -> buttons.add(toolbar.add(View.create("column"))));
        spoken = new SpokenBoard(controls, buttons);
        new PointerInput(toolbar, buttons, this::aim, this::drop);
        keys = new KeyInput(screen, buttons, this::aim, this::drop);
        root.find(".board-art").on("animationend", event -> root.flag("data-refused", false));
    }

    /** Draws a scene; {@code takesDisc} says whether a person may drop the next disc. */
    public void show(Scene scene, boolean takesDisc) {
        board.show(scene).ifPresent(cell -> screen.page().sounds().play(Sound.DROP, BoardView.fallMillis(cell)));
        if (scene.game().equals(described) && open == takesDisc) {
            return;
        }
        position = scene.game().position();
        spoken.show(position);
        described = scene.game();
        open = takesDisc;
        root.set("data-moves", described.toString()).flag("data-open", open);
        enableColumns();
        if (open) {
            hasOpened = true;
            root.all(".board-aim .token").forEach(disc -> disc.set("data-side", position.toMove()));
        }
        aim(aim);
    }

    /** Makes the whole board one button for as long as it takes no disc, or stops that. */
    public void onTap(Optional<Runnable> action) {
        tapped = action;
        root.flag("data-tappable", action.isPresent());
        enableColumns();
    }

    public void letFall(Game earlier) {
        board.letFall(earlier);
    }

    public void focus() {
        screen.focus(keys.current());
    }

    private void enableColumns() {
        buttons.forEach(button -> button.enable(open || tapped.isPresent()));
    }

    private void aim(Optional<Column> column) {
        aim = column;
        // Aiming goes on while the other side thinks, but not on a board that has never been open or is finished.
        root.flag("data-aiming", column.isPresent() && hasOpened && !position.isOver());
        column.ifPresent(aimed -> root.find(".board-aim").style("--aim", aimed.index()));
        Optional<Cell> landing = column.flatMap(position::landing);
        View ghost = root.part("landing").show(landing.isPresent());
        landing.ifPresent(cell -> BoardView.place(ghost, cell));
    }

    private void drop(Column column) {
        if (!open) {
            tapped.ifPresent(Runnable::run);
            return;
        }
        if (position.landing(column).isPresent()) {
            dropped.accept(column);
        } else {
            root.flag("data-refused", true);
            screen.page().sounds().play(Sound.REFUSAL, 0);
            screen.announce(say("board.full").with("column", column));
        }
    }
}
