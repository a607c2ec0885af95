package fourinarow.tools.load;

import java.io.IOException;
import java.io.PrintWriter;

/** The players of a run. */
interface Crowd {
    /** Returns once they are all playing. */
    void gather() throws IOException, InterruptedException;

    /** How many games have had no move made and relayed since this {@link System#nanoTime}. On the bots' thread. */
    long stalledSince(long time);

    /** The calm part of the run is over, and the failures begin. */
    default void endCalm() {}

    /** Ends the play, and tells whether the server's own account of it is right. */
    default boolean audit(PrintWriter out) throws IOException, InterruptedException {
        return true;
    }
}
