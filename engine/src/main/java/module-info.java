/** Four in a Row as a library: the rules, the notations that people write, and perfect play. */
module fourinarow.engine {
    requires static transitive org.jspecify;

    exports fourinarow.engine.game;
    exports fourinarow.engine.notation;
    exports fourinarow.engine.solver;
}
