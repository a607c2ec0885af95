/** Four in a Row as a library: the rules, the notations that people write, and perfect play. */
module fourinarow.engine {
    // Not transitive: callers need not have it.
    requires static org.jspecify;

    exports fourinarow.engine.game;
    exports fourinarow.engine.notation;
    exports fourinarow.engine.rules;
    exports fourinarow.engine.solver;
}
