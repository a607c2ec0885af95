package fourinarow.app.match;

import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.FairStart;
import fourinarow.play.game.Start;
import java.util.List;
import java.util.stream.Stream;

/** Openings that vary a match. The classic game's are drawn; any other's are fair only by being played in both colours. */
final class Starts {
    private Starts() {}

    static List<Start> varied(Rules rules, long seed) {
        List<Replay> all = rules.isClassic()
                ? FairStart.all()
                : after(Replay.start(rules)).flatMap(Starts::after).toList();
        return new Dice(seed).shuffled(all).stream().map(Start::new).toList();
    }

    private static Stream<Replay> after(Replay game) {
        return game.board().legalMoves().stream().map(game::play);
    }
}
