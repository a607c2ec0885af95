package fourinarow.play.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.rules.Move;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.coach.ChancesSteps;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.ReasonWords;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Remark;
import fourinarow.play.study.Sign;
import fourinarow.play.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Makes a study of a reviewed game: each error has its sign, the coach's note, and the better move beside it. */
public record ReviewStudy(Review review, Function<Message, String> words) {
    /** All that the notes rest on. */
    public List<Question<? extends Optional<?>>> questions() {
        List<Question<? extends Optional<?>>> questions = review.story().questions();
        review.verdicts().by(Optional.empty()).forEach(move -> questions.addAll(move.questions()));
        return questions;
    }

    public Study study(Message name) {
        Verdicts verdicts = review.verdicts();
        Study study = Study.of(verdicts.game(), Start.of(verdicts.game(), verdicts.first() - 1));
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            Moment moment = review.momentAt(move.number());
            if (move.isError() || moment.role() != Moment.Role.ERROR) {
                Sign sign = move.isError()
                        ? Sign.of(MomentWords.mark(move)).orElseThrow()
                        : moment.role() == Moment.Role.BEST_MOVE ? Sign.GOOD : Sign.NONE;
                study = study.remarked(move.game(), none -> new Remark(sign, words.apply(note(moment)), List.of()));
            }
            for (Move better : move.isError() ? better(move) : List.<Move>of()) {
                study = study.remarked(move.before().play(better), none -> none.withSign(Sign.GOOD));
            }
        }
        return study.named(words.apply(name));
    }

    /** A step's words speak of its picture, so a note has the reason as the command line tells it. */
    private static Message note(Moment moment) {
        JudgedMove move = moment.move();
        Message chances = move.fall()
                .filter(any -> move.restsOnChances())
                .map(fall -> say("review.chances-note")
                        .with("played", ChancesSteps.figure(fall.played().points()))
                        .with("column", fall.move())
                        .with("better", ChancesSteps.figure(fall.better().points())))
                .orElse(move.changedResult() ? CoachWords.judgement(move) : Message.NONE);
        return MomentWords.headline(moment)
                .asSentence()
                .then(move.reason()
                        .map(reason -> ReasonWords.of(move.game(), reason))
                        .orElse(Message.NONE))
                .then(chances);
    }

    /** Of a win that was missed, it is the one that the note tells of: other moves may keep it only by a long way round. */
    private static List<Move> better(JudgedMove move) {
        if (move.missedAChance()) {
            return List.of(move.reason().orElseThrow().proof().firstMove());
        }
        List<Move> better = new ArrayList<>(
                move.restsOnChances()
                        ? move.chances().map(Chances::keepers).orElse(List.of())
                        : MomentSteps.betterMoves(move));
        better.remove(move.move());
        return better;
    }
}
