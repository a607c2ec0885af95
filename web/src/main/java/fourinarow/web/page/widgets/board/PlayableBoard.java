package fourinarow.web.page.widgets.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.board.Scene;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Sound;
import java.util.Optional;
import java.util.function.Consumer;

/** A screen's main board, in its {@code stage} part: it can be aimed at, played and heard. */
public final class PlayableBoard {
    private final Screen screen;
    private final Consumer<Move> played;
    private final BoardView board;
    private final View root;
    private Controls controls;
    private Replay game;
    private boolean drawn;
    private boolean open;
    private boolean hasOpened;
    private Optional<Runnable> tapped = Optional.empty();
    private Optional<Move> aim = Optional.empty();

    /** For the classic game. */
    public PlayableBoard(Screen screen, Consumer<Move> played) {
        this(screen, Rules.CLASSIC, played);
    }

    /** {@code played} hears only of legal moves, and only while the board is open. A scene may bring other rules. */
    public PlayableBoard(Screen screen, Rules rules, Consumer<Move> played) {
        this.screen = screen;
        this.played = played;
        game = Replay.start(rules);
        board = new BoardView(screen.part("stage"));
        root = board.root();
        controls = new Controls(screen, root, rules, this::aim, this::play);
        screen.onKey(key -> controls.hear(key));
        root.find(".board-art").on("animationend", event -> root.flag("data-refused", false));
    }

    /** Draws a scene; {@code takesMove} says whether a person may make the next move. */
    public void show(Scene scene, boolean takesMove) {
        board.show(scene).ifPresent(landing -> screen.page().sounds().play(Sound.DROP, landing));
        if (drawn && scene.game().equals(game) && open == takesMove) {
            return;
        }
        if (!scene.game().rules().equals(game.rules())) {
            controls.remove();
            controls = new Controls(screen, root, scene.game().rules(), this::aim, this::play);
            aim = Optional.empty();
        }
        drawn = true;
        game = scene.game();
        open = takesMove;
        controls.show(game.board(), open);
        root.set("data-moves", game.movesText())
                .set("data-rules", game.rules().toString())
                .flag("data-open", open);
        enableColumns();
        if (open) {
            hasOpened = true;
            root.all(".board-aim .token")
                    .forEach(disc -> disc.set("data-side", game.board().toMove()));
        }
        aim(aim);
    }

    /** Makes the whole board one button for as long as it takes no disc, or stops that. */
    public void onTap(Optional<Runnable> action) {
        tapped = action;
        root.flag("data-tappable", action.isPresent());
        enableColumns();
    }

    public void letFall(Replay earlier) {
        if (earlier.rules().equals(game.rules())) {
            board.letFall(earlier);
        }
    }

    public void focus() {
        screen.focus(controls.tabStop());
    }

    private void enableColumns() {
        controls.enableColumns(open || tapped.isPresent());
    }

    private void aim(Optional<Move> column) {
        aim = column;
        // Aiming goes on while the other side thinks, but not on a board that has never been open or is finished.
        root.flag("data-aiming", column.isPresent() && hasOpened && !game.isOver());
        column.ifPresent(aimed -> root.find(".board-aim").style("--aim", aimed.column()));
        Optional<Hole> landing = column.flatMap(aimed -> game.board().landing(aimed.column()));
        View ghost = root.part("landing").show(landing.isPresent());
        landing.ifPresent(cell -> BoardView.place(ghost, cell));
    }

    private void play(Move move) {
        if (!open) {
            tapped.ifPresent(Runnable::run);
        } else if (game.board().canPlay(move)) {
            // A handle that has done its work disappears, and must not take the focus with it.
            if (!root.all(".handles :focus").isEmpty()) {
                focus();
            }
            played.accept(move);
        } else {
            root.flag("data-refused", true);
            screen.page().sounds().play(Sound.REFUSAL, 0);
            screen.announce(say("board.full").with("column", move));
        }
    }
}
