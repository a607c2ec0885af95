package fourinarow.tools;

import fourinarow.app.match.Mover;
import fourinarow.app.match.Referee;
import fourinarow.app.terminal.RungName;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.opponent.Tactics;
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
    static Game play(Contender red, Contender yellow, Opponent rungs, int seed) {
        return Referee.play(red.seated(rungs), yellow.seated(rungs), Game.NEW, seed)
                .game();
    }

    private Mover seated(Opponent rungs) {
        return (game, seed) -> move(game.position(), rungs, seed);
    }

    boolean solves() {
        return rung.filter(Rung::solves).isPresent();
    }

    private Column move(Position position, Opponent rungs, int seed) {
        return rung.map(own -> rungs.move(position, own, seed))
                .orElseGet(() -> Dice.forMove(seed, position)
                        .pick(name.equals(CAREFUL) ? carefulChoices(position) : position.legalMoves()));
    }

    private static List<Column> carefulChoices(Position position) {
        return Stream.of(Tactics.wins(position), Tactics.blocks(position), Tactics.notUnderThreat(position))
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElseGet(position::legalMoves);
    }

    static final class Name implements ITypeConverter<Contender> {
        @Override
        public Contender convert(String name) {
            return named(name);
        }
    }
}
