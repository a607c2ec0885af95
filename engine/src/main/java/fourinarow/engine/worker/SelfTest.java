package fourinarow.engine.worker;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.solver.Solver;
import java.util.Optional;

/** Shows that a platform runs the solver exactly as the JVM does, and gives it work by which to measure its speed. */
public final class SelfTest {
    private static final String MOVES = "44466132337623";
    private static final Score SCORE = new Score(2);
    /** The signature: almost any fault in the rules, the table or the move order changes it. */
    private static final long NODES = 2528;

    private static final int EXERCISE_NODES = 500;

    private final Solver solver = new Solver(1);

    /** Solves a known position. Ask first and once: the count is from an empty table. */
    public boolean passes() {
        return solver.solve(Game.of(MOVES).position(), NODES).equals(Optional.of(SCORE)) && solver.nodes() == NODES;
    }

    /** Does a little more of a search that would take many seconds, and returns the nodes visited. */
    public int exercise() {
        long before = solver.nodes();
        solver.solve(Position.EMPTY, EXERCISE_NODES);
        return (int) (solver.nodes() - before);
    }
}
