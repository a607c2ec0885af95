package fourinarow.app.browser;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import fourinarow.play.Slugs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Seeded games that a player one rung weaker loses to the rungs from 4 to 9, as Red and as Yellow in turn. */
final class Losses {
    record Loss(Replay game, Side loser) {
        String link() {
            return "?review=" + game + "&as=" + Slugs.of(loser);
        }
    }

    private Losses() {}

    static List<Loss> first(int count) {
        Opponent opponent = new Opponent(new Solver(1), 0);
        List<Loss> losses = new ArrayList<>();
        for (int seed = 0; losses.size() < count; seed++) {
            int rung = 3 + losses.size() / 2 % 6;
            Side player = Side.values()[losses.size() % 2];
            Replay game = Replay.NEW;
            while (!game.board().isOver()) {
                Rung mover = Rung.values()[game.board().toMove() == player ? rung - 1 : rung];
                game = game.play(opponent.move(game, mover, seed));
            }
            if (game.board().outcome().equals(Optional.of(Outcome.winFor(player.other())))) {
                losses.add(new Loss(game, player));
            }
        }
        return losses;
    }
}
