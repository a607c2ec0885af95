package fourinarow.app.cli;

import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.coach.ChancesSteps;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.ReasonWords;
import fourinarow.play.messages.English;
import fourinarow.play.messages.Message;
import fourinarow.play.review.Accuracy;
import fourinarow.play.review.Moment;
import fourinarow.play.review.MomentSteps;
import fourinarow.play.review.MomentWords;
import fourinarow.play.review.Story;
import fourinarow.play.review.Verdicts;
import java.io.PrintWriter;
import java.util.Optional;
import picocli.CommandLine.Help.Ansi;

/** A review for people: the story of the game, then every move, then the end. */
record ReviewReport(PrintWriter out, Ansi ansi) {
    /** Every move must be judged if it can be, and explained unless it is best and no part of the story. */
    void print(Verdicts verdicts, Story story) {
        heading(verdicts.turningPoint()
                .map(move -> "Turning point: move " + move.number() + ", by " + side(move))
                .orElse(
                        verdicts.by(Optional.empty()).stream()
                                        .allMatch(move -> move.judgement().isPresent())
                                ? "No turning point in theory: no move changed the result of perfect play"
                                : "No turning point is proved: some moves are beyond the solver's reach"));
        story.opening().ifPresent(first -> {
            tell(first, first.role() == Moment.Role.ERROR ? "Key moment" : "Moment", story, verdicts.game());
            story.moments().orElseThrow().stream()
                    .filter(moment -> !moment.equals(first))
                    .forEach(moment -> tell(moment, "Also", story, verdicts.game()));
        });
        heading("Moves");
        out.println("   #  Side    Column  Verdict  With best play");
        verdicts.by(Optional.empty()).forEach(this::row);
        out.println();
        ending(verdicts.game());
        for (Side side : Side.values()) {
            verdicts.accuracy(side).ifPresent(accuracy -> accuracy(side, accuracy));
        }
        out.println();
    }

    void print(ErrorTotals totals) {
        heading("Errors in " + totals.games() + " games");
        totals.table().forEach(line -> out.println("  " + line));
    }

    /** What the move did to the result, why, and what was better. */
    static String comment(JudgedMove move) {
        return English.of(CoachWords.judgement(move).then(why(move)));
    }

    static boolean isBest(JudgedMove move) {
        return move.judgement().filter(known -> known.verdict() == Verdict.BEST).isPresent();
    }

    private static Message why(JudgedMove move) {
        if (move.restsOnChances()) {
            return move.reason()
                    .map(reason -> ReasonWords.of(move.game(), reason))
                    .orElse(Message.NONE)
                    .then(ChancesSteps.comparison(move).words());
        }
        return isBest(move) && !move.isError() ? Message.NONE : CoachWords.explanation(move);
    }

    private void tell(Moment moment, String title, Story story, Replay game) {
        JudgedMove move = moment.move();
        heading(title + ": move " + move.number() + ", by " + side(move) + " (" + English.of(MomentWords.label(moment))
                + ")");
        Message headline = MomentWords.headline(moment).asSentence();
        for (Step step : MomentSteps.of(moment, story, game)) {
            draw(step.scene());
            paragraph(English.of(headline.then(step.words())));
            headline = Message.NONE;
        }
    }

    private void row(JudgedMove move) {
        Optional<Verdict> verdict = move.judgement().map(Judgement::verdict);
        out.printf(
                "  %2s  %-6s  %-6s  %-7s  %s%n",
                move.number(),
                side(move),
                move.move() + verdict.map(CoachWords::mark).orElse(""),
                verdict.map(known -> English.of(CoachWords.verdict(known))).orElse("-"),
                outlook(move));
        if (verdict.orElse(Verdict.BEST) != Verdict.BEST || move.isError()) {
            Message kind = move.kind().map(CoachWords::kind).orElse(Message.NONE);
            Terminal.wrapped("        ", English.of(kind.asSentence().then(why(move))))
                    .forEach(out::println);
        }
    }

    private static String side(JudgedMove move) {
        return English.of(BoardWords.side(move.side()));
    }

    /** Who wins after the move, counting the discs that are then still to come. */
    private static String outlook(JudgedMove move) {
        Board board = move.game().board();
        return board.outcome()
                .map(BoardWords::outcome)
                .or(() -> move.judgement()
                        .map(known -> CoachWords.forecast(known.played().afterMove(), board)))
                .map(words -> Terminal.plain(English.of(words)))
                .orElse("Not proved");
    }

    private void ending(Replay game) {
        heading(game.board()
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
        TerminalBoard.of(scene, ansi).forEach(out::println);
        out.println();
    }
}
