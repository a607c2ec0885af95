package fourinarow.play.progress;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.course.Course;
import fourinarow.play.course.Lesson;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Series;
import fourinarow.play.review.KeyMoment;
import fourinarow.play.review.Verdicts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a group's games turned on: each loser's key moment, and any oversight, even one that went unpunished. It knows no names. */
public final class Debrief {
    public record Played(Replay game, Start start, Outcome outcome) {}

    /** A game takes up to a second, and a class is waiting. */
    static final int MOST_GAMES = 60;

    private static final int POSITIONS = 3;

    private final Answers answers = new Answers();
    private final Course course;
    private final List<KeyMoment> games = new ArrayList<>();
    private final List<JudgedMove> errors = new ArrayList<>();
    private final boolean sampled;
    private int judged;

    /** Of too many games, it takes some from every part of the tournament. */
    public Debrief(List<Played> all, Course course) {
        this.course = course;
        List<Played> begun = new ArrayList<>(all);
        begun.removeIf(game -> game.start().playedIn(game.game()) == 0);
        int size = Math.min(MOST_GAMES, begun.size());
        sampled = size < begun.size();
        for (int i = 0; i < size; i++) {
            Played game = begun.get(i * begun.size() / size);
            games.add(new KeyMoment(
                    new Verdicts(game.game(), game.start(), answers),
                    game.outcome().winner().map(Side::other)));
        }
    }

    public Answers answers() {
        return answers;
    }

    /** Takes in what the answers so far settle, and returns the questions about the next game. */
    public List<Question<? extends Optional<?>>> wanted() {
        for (; !isDone(); judged++) {
            KeyMoment key = games.get(judged);
            Optional<JudgedMove> overlooked = lastOversight(key.verdicts());
            List<Question<? extends Optional<?>>> questions = key.questions();
            overlooked.ifPresent(move -> questions.add(move.why()));
            if (answers.next(questions).isPresent()) {
                return questions;
            }
            overlooked.ifPresent(errors::add);
            key.move()
                    .filter(move -> move.oversight().isEmpty() && puzzle(move).isPresent())
                    .ifPresent(errors::add);
        }
        return List.of();
    }

    public boolean isDone() {
        return judged == games.size();
    }

    public int judged() {
        return judged;
    }

    public int size() {
        return games.size();
    }

    /** Whether it leaves games out. */
    public boolean isSampled() {
        return sampled;
    }

    /** Of kinds that are as common, the easiest to avoid. */
    public Optional<ErrorKind> commonest() {
        List<ErrorKind> kinds = new ArrayList<>();
        errors.forEach(error -> kinds.add(error.kind().orElseThrow()));
        return Commonest.kind(kinds);
    }

    /** What the commonest kind is called. There must be one. */
    public Message headline() {
        return say("debrief.kind").with("kind", commonest().orElseThrow()).with("line", line());
    }

    /** How to avoid it. */
    public Message advice() {
        return say("debrief.advice").with("kind", commonest().orElseThrow()).with("line", line());
    }

    /** In how many games the commonest kind came up. */
    public int times() {
        return typical().size();
    }

    /** The one that fits most errors of the commonest kind, or else the first of that kind's chapter. */
    public Optional<Lesson> lesson() {
        List<Lesson> fitting = new ArrayList<>();
        typical().forEach(error -> course.about(error).ifPresent(fitting::add));
        return Commonest.of(fitting)
                .or(() ->
                        commonest().map(kind -> course.of(Course.chapter(kind)).get(0)));
    }

    /** Errors of the commonest kind: first one for the lesson, and then, where there are any, others than that. */
    public Series positions() {
        Optional<Lesson> lesson = lesson();
        List<JudgedMove> typical = typical();
        // What is proved makes a clearer task than what rests on chances.
        typical.sort((a, b) -> Boolean.compare(a.restsOnChances(), b.restsOnChances()));
        typical.sort((a, b) ->
                Boolean.compare(course.about(b).equals(lesson), course.about(a).equals(lesson)));
        Set<Optional<Lesson>> ideas = new HashSet<>();
        List<JudgedMove> ranked = new ArrayList<>(typical);
        ranked.removeIf(error -> !ideas.add(course.about(error)));
        ranked.addAll(typical);
        ranked.addAll(errors);

        Map<String, Puzzle> chosen = new LinkedHashMap<>();
        List<Message> script = new ArrayList<>();
        for (JudgedMove error : ranked) {
            Puzzle puzzle = puzzle(error).orElseThrow();
            if (chosen.size() < POSITIONS && chosen.putIfAbsent(puzzle.id(), puzzle) == null) {
                script.add(say("debrief.question"));
            }
        }
        script.add(say("debrief.solved"));
        return new Series("debrief", say("debrief.together"), new ArrayList<>(chosen.values()), script);
    }

    private List<JudgedMove> typical() {
        Optional<ErrorKind> commonest = commonest();
        List<JudgedMove> typical = new ArrayList<>(errors);
        typical.removeIf(error -> !error.kind().equals(commonest));
        return typical;
    }

    private Message line() {
        return BoardWords.line(errors.get(0).game().rules());
    }

    private static Optional<JudgedMove> lastOversight(Verdicts verdicts) {
        return verdicts.by(Optional.empty()).stream()
                .filter(move -> move.oversight().isPresent())
                .reduce((earlier, later) -> later);
    }

    /** An oversight's task is just what was overlooked, whoever is winning in theory. */
    private static Optional<Puzzle> puzzle(JudgedMove error) {
        return error.oversight()
                .map(what -> what == Oversight.MISSED_WIN ? Puzzle.Theme.WIN_IN_1 : Puzzle.Theme.MISSED_BLOCK)
                .map(theme -> new Puzzle(error.before().toString(), theme, 0))
                .or(() -> Mistakes.Mistake.of(error, 0).map(Mistakes.Mistake::puzzle));
    }
}
