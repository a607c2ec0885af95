package fourinarow.play;

import static org.assertj.core.api.Assertions.contentOf;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.Answerer;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.play.analysis.Analysis;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.analysis.Walk;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.coach.HintSteps;
import fourinarow.play.course.Course;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchState;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Voice;
import fourinarow.play.messages.English;
import fourinarow.play.messages.Message;
import fourinarow.play.progress.Debrief;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleSteps;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.review.Focus;
import fourinarow.play.review.Review;
import fourinarow.play.review.ReviewWords;
import fourinarow.play.review.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All that the screens can say and draw about one game, with the real engine behind them. */
final class Narration {
    /**
     * Some words, and the scene that goes with them.
     *
     * @param solved whether the engine has an exact result for what they are about
     */
    record Told(String where, Scene scene, String text, boolean solved) {}

    private static final Course COURSE = Course.read(contentOf(Course.class.getResource(Course.RESOURCE)));

    private final List<Told> told = new ArrayList<>();
    private final Answers answers = new Answers();
    private final Answerer engine = new Answerer(1);

    /** The budget is for each answer. A small one leaves much unsolved, as a large board does. */
    Narration(long nodeBudget) {
        engine.setBudget(nodeBudget);
    }

    List<Told> told() {
        return told;
    }

    /** The playing screen after a move, for a player who is warned of dangers and asks for a hint. */
    Narration ofPlay(Replay game) {
        for (Side side : Side.values()) {
            Match match = new Match(
                    "",
                    new Players.Computer(Rung.BUNNY, side),
                    Match.Kind.PLAIN,
                    Start.of(game.rules()),
                    1,
                    game,
                    false);
            Message words = MatchWords.announcement(game.first(game.length() - 1), match)
                    .then(Voice.remark(match));
            add("play " + game, MatchState.of(match).steps().get(0).scene(), words, false);
        }
        if (!game.isOver()) {
            Hint hint = TestEngine.answer(engine, new HintQuestion(game));
            add("hint " + game, HintSteps.of(game, hint), hint.score().isPresent());
        }
        return this;
    }

    Narration ofAnalysis(Replay game) {
        Analysis analysis =
                new Analysis(Walk.toEndOf(game, Start.of(game.rules())), Set.of(Analysis.Extra.THREATS), answers);
        for (Analysis shown : List.of(analysis, analysis.toggle(Analysis.Extra.WHY))) {
            TestEngine.settle(engine, answers, shown::wanted);
            add(
                    "analysis " + game,
                    shown.steps(),
                    shown.advice().flatMap(Hint::score).isPresent());
        }
        Message words = AnalysisWords.arrival(game)
                .then(AnalysisWords.headline(analysis.options()).asSentence())
                .then(AnalysisWords.threats(game.board()));
        add(
                "analysis " + game,
                Scene.of(game),
                words,
                analysis.options().bestScore().isPresent());
        return this;
    }

    /** The opening card, and then each move with whatever its buttons lead to. */
    Narration ofReview(Replay game, Optional<Side> player) {
        Review review = Review.of(new Verdicts(game, Start.of(game.rules()), answers), player);
        card("review", review);
        for (int number = 1; number <= game.length(); number++) {
            Review at = review.toggleMoves().to(number);
            card("move", at);
            for (Review.Action action : at.actions(true)) {
                Review next = at.act(action);
                card(Slugs.of(action), next);
                if (next.takesDisc() && review.story().opening().equals(Optional.of(at.momentAt(number)))) {
                    game.first(number - 1)
                            .board()
                            .legalMoves()
                            .forEach(move -> card("trying " + move, next.drop(move)));
                }
            }
        }
        return this;
    }

    /** The positions of a tournament that had only this game, with the hint and every move tried. */
    Narration ofDebrief(Replay game) {
        Debrief debrief = new Debrief(
                List.of(new Debrief.Played(
                        game, Start.of(game.rules()), game.outcome().orElse(Outcome.DRAW))),
                COURSE);
        TestEngine.settle(engine, debrief.answers(), debrief::wanted);
        debrief.commonest()
                .ifPresent(kind -> add(
                        "debrief " + game,
                        Scene.of(game),
                        debrief.headline().asSentence().then(debrief.advice()),
                        false));
        Series series = debrief.positions();
        for (Puzzle puzzle : series.puzzles()) {
            Attempt start = new Attempt(puzzle, answers, puzzle.game(), puzzle.game(), false);
            attempt(series, start);
            attempt(series, start.ask());
            puzzle.game().board().legalMoves().forEach(move -> attempt(series, start.drop(move)));
        }
        return this;
    }

    private void attempt(Series series, Attempt attempt) {
        TestEngine.settle(engine, answers, attempt::wanted);
        boolean solved = attempt.stage() == Attempt.Stage.CHOOSING
                ? attempt.hint().flatMap(Hint::score).isPresent()
                : attempt.move().judgement().isPresent();
        String where = "debrief " + attempt.game();
        add(
                where,
                PuzzleSteps.board(attempt),
                PuzzleWords.headline(attempt).asSentence().then(PuzzleWords.advice(attempt)),
                solved);
        add(where, PuzzleSteps.of(series, attempt), solved);
    }

    private void card(String view, Review review) {
        TestEngine.settle(engine, answers, review::wanted);
        ReviewWords.Card card = ReviewWords.card(review);
        JudgedMove move = review.focus() instanceof Focus.Retry retry
                ? retry.trial().orElse(retry.move())
                : review.focus().move();
        boolean solved = move.judgement().isPresent()
                || move.chances().flatMap(Chances::result).isPresent();
        String where = view + " " + review.focus().move().game();
        Message heading = card.label().asSentence().then(card.headline().asSentence());
        add(where, Scene.of(move.game()), heading, solved);
        add(where, card.steps(), solved);
    }

    private void add(String where, List<Step> steps, boolean solved) {
        steps.forEach(step -> add(where, step.scene(), step.words(), solved));
    }

    private void add(String where, Scene scene, Message words, boolean solved) {
        told.add(new Told(where, scene, English.of(words), solved));
    }
}
