package fourinarow.app.match;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A bot or a rung that takes part, and what is known of it across all its games and processes. */
final class Competitor {
    private final String name;
    private final String command;
    private final @Nullable Rung rung;
    private final Consumer<String> messages;
    private volatile boolean started;
    private volatile boolean namedForSurplus;
    private volatile @Nullable String withdrawal;

    private Competitor(String name, String command, @Nullable Rung rung, Consumer<String> messages) {
        this.name = name;
        this.command = command;
        this.rung = rung;
        this.messages = messages;
    }

    static Competitor bot(String name, String command, Consumer<String> messages) {
        return new Competitor(name, command, null, messages);
    }

    static Competitor of(Rung rung) {
        return new Competitor(Slugs.of(rung), "", rung, unsaid -> {});
    }

    String name() {
        return name;
    }

    String command() {
        return command;
    }

    Optional<Rung> rung() {
        return Optional.ofNullable(rung);
    }

    /** Whether it has ever answered. */
    boolean hasStarted() {
        return started;
    }

    void noteAnswer() {
        started = true;
    }

    /** Why it plays no more. */
    Optional<String> withdrawal() {
        return Optional.ofNullable(withdrawal);
    }

    synchronized void withdraw(String cause) {
        if (withdrawal == null) {
            withdrawal = cause;
            say(cause);
        }
    }

    synchronized void noteSurplus(String played, String surplus) {
        if (!namedForSurplus) {
            namedForSurplus = true;
            say("It prints more than one line for a position. \"" + played + "\" was taken as its answer, and \""
                    + surplus + "\" was not. Print debugging to standard error.");
        }
    }

    void say(String message) {
        messages.accept(name + ": " + message);
    }
}
