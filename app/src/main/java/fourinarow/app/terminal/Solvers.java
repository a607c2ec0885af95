package fourinarow.app.terminal;

import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.engine.worker.Answerer;

/** The solver of a command that has no option for its memory. */
public final class Solvers {
    private static final int TABLE_MB = 64;

    private Solvers() {}

    /** For one move of an opponent. A classic search always ends, so it needs no limit. */
    public static long nodes(Rules rules) {
        return rules.isClassic() ? Long.MAX_VALUE : Answerer.DEFAULT_BUDGET;
    }

    public static Solver withBook() {
        return new Solver(tableMb(), BundledBook.load());
    }

    /** At most a quarter of the heap. */
    public static int tableMb() {
        return (int) Math.max(1, Math.min(TABLE_MB, Runtime.getRuntime().maxMemory() >> 22));
    }
}
