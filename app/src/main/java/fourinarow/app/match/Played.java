package fourinarow.app.match;

import fourinarow.app.terminal.Judging;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.game.Start;
import fourinarow.play.review.Verdicts;
import java.util.List;
import java.util.Optional;

/**
 * One game of a match, from the side of the first bot.
 *
 * @param rung the opponent, unless it was a second bot
 * @param moves the bot's own, each judged
 */
record Played(Referee.Ending ending, Side side, Optional<Rung> rung, List<JudgedMove> moves) {
    /** 1, a half or 0. */
    double score() {
        return ending.outcome()
                .winner()
                .map(winner -> winner == side ? 1.0 : 0.0)
                .orElse(0.5);
    }

    boolean forfeited() {
        return ending.forfeit().isPresent() && score() == 0;
    }

    static Played judged(Referee.Ending ending, Side side, Optional<Rung> rung, Start start, Coach coach) {
        Answers answers = new Answers();
        List<JudgedMove> moves = new Verdicts(ending.game(), start, answers).by(Optional.of(side));
        Judging judging = new Judging(coach, answers);
        // Replays only settle the kind of an exact error: to screen every move would take longer than the match.
        judging.judge(moves, move -> judging.settle(move.isError() ? move::questions : List::of));
        return new Played(ending, side, rung, moves);
    }
}
