package fourinarow.app.match;

import fourinarow.app.terminal.Judging;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.Verdicts;
import java.util.List;
import java.util.Optional;

/**
 * A finished game, from the side of its first competitor.
 *
 * @param moves that competitor's own, if they were judged
 */
record Played(Fixture fixture, Referee.Ending ending, List<JudgedMove> moves) {
    /** Players without dice play the same game again, which shows nothing new. */
    static int repeats(List<Played> games) {
        return games.size()
                - (int) games.stream()
                        .map(game -> List.of(
                                game.fixture.playing(Side.RED).name(),
                                game.fixture.playing(Side.YELLOW).name(),
                                game.ending.game()))
                        .distinct()
                        .count();
    }

    /** What each game counts for, so that together they are as sure as those that differ. To drop the repeats would bias a rating. */
    static double weight(List<Played> games) {
        return 1 - (double) repeats(games) / Math.max(1, games.size());
    }

    Side side() {
        return fixture.side();
    }

    /** The opponent, unless it was a bot. */
    Optional<Rung> rung() {
        return fixture.second().rung();
    }

    /** 1, a half or 0. */
    double score() {
        return ending.outcome()
                .winner()
                .map(winner -> winner == side() ? 1.0 : 0.0)
                .orElse(0.5);
    }

    /** For either of its competitors. */
    double scoreOf(Competitor competitor) {
        return competitor.equals(fixture.first()) ? score() : 1 - score();
    }

    boolean involves(Competitor competitor) {
        return competitor.equals(fixture.first()) || competitor.equals(fixture.second());
    }

    boolean forfeited() {
        return ending.forfeit().isPresent() && score() == 0;
    }

    Played judged(Coach coach) {
        Answers answers = new Answers();
        List<JudgedMove> own = new Verdicts(ending.game(), fixture.start(), answers).by(Optional.of(side()));
        Judging judging = new Judging(coach, answers);
        // Replays only settle the kind of an exact error: to screen every move would take longer than the match.
        judging.judge(own, move -> judging.settle(move.isError() ? move::questions : List::of));
        return new Played(fixture, ending, own);
    }
}
