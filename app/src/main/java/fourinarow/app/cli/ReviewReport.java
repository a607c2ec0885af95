package fourinarow.app.cli;

import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.answers.CoachWords;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.English;
import fourinarow.play.review.Accuracy;
import fourinarow.play.review.Verdicts;
import java.io.PrintWriter;
import java.util.Optional;
import picocli.CommandLine.Help.Ansi;

/** A review for people: the turning point, then every move, then the end. */
record ReviewReport(PrintWriter out, Ansi ansi, Coach coach) {
    /** Every move must be judged, and all but the best ones explained. */
    void print(Verdicts verdicts) {
        verdicts.turningPoint()
                .ifPresentOrElse(this::turningPoint, () -> heading("No turning point: every move kept the result"));
        heading("Moves");
        out.println("   #  Side    Column  Verdict  With best play");
        verdicts.by(Optional.empty()).forEach(this::row);
        out.println();
        ending(verdicts.game());
        for (Side side : Side.values()) {
            accuracy(side, verdicts.accuracy(Optional.of(side)).orElseThrow());
        }
        out.println();
    }

    /** What the move did to the result, why, and what was better. */
    static String comment(JudgedMove move) {
        Judgement judgement = move.judgement().orElseThrow();
        return (English.of(CoachWords.judgement(
                                judgement, move.column(), move.before().position())) + " " + why(move))
                .strip();
    }

    private static String why(JudgedMove move) {
        return move.explanation()
                .map(explanation -> English.of(
                        CoachWords.explanation(explanation, move.judgement().orElseThrow())))
                .orElse("");
    }

    private void turningPoint(JudgedMove move) {
        Game game = move.game();
        heading("Turning point: move " + move.number() + ", by " + English.of(BoardWords.side(move.side())));
        draw(ReasonScene.choice(game, move.explanation().orElseThrow().better()));
        paragraph(comment(move));
        move.reason().ifPresent(reason -> draw(ReasonScene.why(game, reason)));
        String line =
                coach.bestLine(move.line(false).game()).orElseThrow().toString().substring(game.length());
        if (!line.isEmpty()) {
            paragraph("How it goes on: " + String.join(" ", line.split("", 0)));
        }
    }

    private void row(JudgedMove move) {
        Verdict verdict = move.judgement().orElseThrow().verdict();
        out.printf(
                "  %2s  %-6s  %-6s  %-7s  %s%n",
                move.game().length(),
                English.of(BoardWords.side(move.side())),
                move.column().number() + CoachWords.mark(verdict),
                English.of(CoachWords.verdict(verdict)),
                outlook(move));
        if (verdict != Verdict.BEST) {
            Terminal.wrapped("        ", why(move)).forEach(out::println);
        }
    }

    /** Who wins after the move, counting the discs that are then still to come. */
    private static String outlook(JudgedMove move) {
        return move.game()
                .position()
                .outcome()
                .map(outcome -> Terminal.plain(English.of(BoardWords.outcome(outcome))))
                .orElseGet(() -> English.of(CoachWords.forecast(
                        move.judgement().orElseThrow().played().negate(),
                        move.game().position())));
    }

    private void ending(Game game) {
        heading(game.position()
                .outcome()
                .map(outcome -> English.of(BoardWords.outcome(outcome)) + ". " + English.of(BoardWords.ending(game)))
                .orElse("Unfinished after " + English.of(BoardWords.moves(game.length()))));
        draw(Scene.of(game));
    }

    private void accuracy(Side side, Accuracy accuracy) {
        String share = accuracy.percent()
                .map(percent -> percent + "% (" + accuracy.kept() + " of " + accuracy.choices()
                        + (accuracy.choices() == 1 ? " real choice" : " real choices") + " kept the result)")
                .orElse("none, since no move could have made the result worse");
        out.println("  Accuracy of " + English.of(BoardWords.side(side)) + ": " + share);
    }

    private void heading(String text) {
        out.println(ansi.string("@|bold " + Terminal.plain(text) + "|@"));
        out.println();
    }

    private void paragraph(String text) {
        Terminal.wrapped("  ", text).forEach(out::println);
        out.println();
    }

    private void draw(Scene scene) {
        Terminal.board(scene, ansi).forEach(out::println);
        out.println();
    }
}
