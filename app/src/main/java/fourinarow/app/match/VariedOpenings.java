package fourinarow.app.match;

import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.FairStart;
import fourinarow.play.game.Start;
import java.util.List;
import java.util.stream.Stream;

/** The classic game's are draws with perfect play. Any other's are fair only by being played in both colours. */
final class VariedOpenings {
    private VariedOpenings() {}

    static List<Start> of(Rules rules, long seed) {
        List<Replay> all = rules.isClassic()
                ? FairStart.all()
                : after(Replay.start(rules)).flatMap(VariedOpenings::after).toList();
        return new Dice(seed).shuffled(all).stream().map(Start::new).toList();
    }

    private static Stream<Replay> after(Replay game) {
        return game.board().legalMoves().stream().map(game::play);
    }
}
