package fourinarow.tools;

import fourinarow.app.terminal.RungName;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.Slugs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;

/** Who can take a seat in a seeded game: a rung, or one of two yardsticks. */
record Contender(String name, Optional<Rung> rung) {
    private static final String RANDOM = "random";
    /** Wins, blocks and avoids handing over a win; otherwise random. */
    private static final String CAREFUL = "careful";

    static Contender of(Rung rung) {
        return new Contender(Slugs.of(rung), Optional.of(rung));
    }

    static Contender named(String name) {
        return new Contender(
                name,
                List.of(RANDOM, CAREFUL).contains(name) ? Optional.empty() : Optional.of(new RungName().convert(name)));
    }

    /** A whole game. */
    static Replay play(Rules rules, Contender red, Contender yellow, Opponent rungs, int seed) {
        Replay game = Replay.start(rules);
        while (!game.isOver()) {
            game = game.play((game.board().toMove() == Side.RED ? red : yellow).move(game, rungs, seed));
        }
        return game;
    }

    boolean solves() {
        return rung.filter(Rung::solves).isPresent();
    }

    private Move move(Replay game, Opponent rungs, int seed) {
        Board board = game.board();
        return rung.map(own -> rungs.move(game, own, seed))
                .orElseGet(() -> Dice.forMove(seed, board)
                        .pick(name.equals(CAREFUL) ? carefulChoices(board) : board.legalMoves()));
    }

    private static List<Move> carefulChoices(Board board) {
        return Stream.of(Tactics.wins(board), Tactics.blocks(board), Tactics.notUnderThreat(board))
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElseGet(board::legalMoves);
    }

    static final class Name implements ITypeConverter<Contender> {
        @Override
        public Contender convert(String name) {
            return named(name);
        }
    }
}
