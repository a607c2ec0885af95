package fourinarow.play.progress;

import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.match.Match;
import fourinarow.play.match.Matches;
import fourinarow.play.review.Accuracy;
import fourinarow.play.save.Store;

/** Deletes a finished game, and all that would still show it. */
public record Deletion(Store store, Results results, Matches matches) {
    public void delete(Result result) {
        matches.find(result.id()).filter(Match::isOver).ifPresent(matches::discard);
        store.remove(Accuracy.FORMAT, result.id());
        store.remove(Habits.FORMAT, result.id());
        results.delete(result);
    }
}
