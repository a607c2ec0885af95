package fourinarow.play.course;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.play.Slugs;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.puzzle.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;

/** The lessons in their order. {@code docs/course.md} describes their file. */
public record Course(List<Lesson> lessons) {
    public static final String RESOURCE = "/fourinarow/play/course/lessons.txt";
    public static final List<Topic> CHAPTERS = List.of(Topic.THREATS, Topic.TWO_AT_ONCE, Topic.END_GAME, Topic.OPENING);

    public static Course read(String file) {
        List<Lesson> lessons = new ArrayList<>();
        StringTokenizer lines = new StringTokenizer(file, "\r\n");
        while (lines.hasMoreTokens()) {
            StringTokenizer words = new StringTokenizer(lines.nextToken());
            String kind = words.nextToken();
            if (kind.equals("lesson")) {
                String slug = words.nextToken();
                Topic chapter = Slugs.find(words.nextToken(), Topic.values()).orElseThrow();
                lessons.add(new Lesson(slug, chapter, new ArrayList<>(), new ArrayList<>()));
            } else {
                Slide slide =
                        new Slide(words.nextToken("|").trim(), words.nextToken().trim());
                add(lessons.get(lessons.size() - 1), kind, slide);
            }
        }
        return new Course(lessons);
    }

    private static void add(Lesson lesson, String kind, Slide slide) {
        if (kind.equals("show")) {
            lesson.slides().add(slide);
        } else {
            String moves = new StringTokenizer(slide.diagram()).nextToken().replace("start", "");
            Puzzle.Theme theme = Slugs.find(kind, Puzzle.Theme.values()).orElseThrow();
            lesson.tasks().add(new Lesson.Task(new Puzzle(moves, theme, 1), slide));
        }
    }

    public Optional<Lesson> find(String slug) {
        return lessons.stream().filter(lesson -> lesson.slug().equals(slug)).findFirst();
    }

    public List<Lesson> of(Topic chapter) {
        return lessons.stream().filter(lesson -> lesson.chapter() == chapter).toList();
    }

    /** The first that is not done: in the chapter of the player's commonest error if it has one, or else anywhere. */
    public Optional<Lesson> next(Optional<ErrorKind> habit, Solutions solutions) {
        List<Lesson> open =
                lessons.stream().filter(lesson -> !lesson.isDone(solutions)).toList();
        return open.stream()
                .filter(lesson -> habit.map(Course::chapter).equals(Optional.of(lesson.chapter())))
                .findFirst()
                .or(() -> open.stream().findFirst());
    }

    /** The one that teaches a move's idea, if one fits it. They are all about the classic game. */
    public Optional<Lesson> about(JudgedMove move) {
        return move.game().rules().isClassic() ? FittingLesson.slug(move).flatMap(this::find) : Optional.empty();
    }

    public static Topic chapter(ErrorKind kind) {
        return switch (kind) {
            case OVERSIGHT -> Topic.THREATS;
            case TACTIC -> Topic.TWO_AT_ONCE;
            case PLAN, CHANCES, DEEP -> Topic.END_GAME;
            case OPENING -> Topic.OPENING;
        };
    }
}
