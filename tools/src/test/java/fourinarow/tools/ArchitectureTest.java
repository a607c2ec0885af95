package fourinarow.tools;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The arrows that Maven's modules do not already enforce, and what code for the browser must not call. It stands in the
 * module that is built last, since it reads the classes of all.
 */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importPaths(Stream.of("engine", "play", "web", "harness", "app", "tools")
                    .map(module -> Path.of("..", module, "target", "classes"))
                    .toList());

    private static final String ENGINE = "fourinarow.engine..";
    private static final String PLAY = "fourinarow.play..";
    private static final String PAGE = "fourinarow.web.page..";
    private static final String WORKER = "fourinarow.web.worker..";
    private static final Set<String> FEATURES =
            Set.of("match", "ladder", "analysis", "review", "puzzle", "course", "online", "tournament", "settings");

    private static final String[] SEARCHES = {
        "fourinarow.engine.search..", "fourinarow.engine.solver..", "fourinarow.engine.coach..", WORKER
    };

    /** Each of these pulls the formatter or regular expressions into the page: 36 to 57 kB, gzipped. */
    private static final Set<String> HEAVY_STRING_METHODS =
            Set.of("format", "formatted", "split", "matches", "replaceAll", "replaceFirst");

    @Test
    void theEngineDoesNoInputOrOutput() {
        classes()
                .that()
                .resideInAPackage(ENGINE)
                .and()
                .doNotHaveSimpleName("BundledBook")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(ENGINE, "java.lang..", "java.util..", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void noPackageIsInACycle() {
        slices().matching("fourinarow.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void playsFeaturesStandSideBySide() {
        slices().matching("fourinarow.play.(*)")
                .that(describe("are features", slice -> FEATURES.contains(slice.getNamePart(1))))
                .should()
                .notDependOnEachOther()
                .ignoreDependency(inPlay("course"), inPlay("puzzle"))
                .ignoreDependency(inPlay("tournament"), inPlay("online"))
                .check(CLASSES);
    }

    @Test
    void whatTheFeaturesShareKnowsNoneOfThem() {
        noClasses()
                .that(inPlay("save", "messages", "game", "board", "history", "answers", "coach", "study", "protocol"))
                .should()
                .dependOnClassesThat(inPlay(FEATURES.toArray(String[]::new)))
                .check(CLASSES);
    }

    @Test
    void localPlayDoesNotDependOnOnlinePlay() {
        noClasses()
                .that(inPlay(
                        "match", "ladder", "history", "analysis", "review", "puzzle", "course", "progress", "settings"))
                .should()
                .transitivelyDependOnClassesThat(inPlay("online", "tournament", "protocol"))
                .check(CLASSES);
    }

    @Test
    void noNameIsUsedTwice() {
        assertThat(CLASSES.stream()
                        .filter(type -> type.isTopLevelClass())
                        .map(type -> type.getSimpleName())
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void thePageNeverReachesTheJvmsMessageFormat() {
        noClasses()
                .that()
                .resideInAPackage(PAGE)
                .should()
                .transitivelyDependOnClassesThat(resideInAnyPackage("com.ibm.icu.."))
                .check(CLASSES);
    }

    @Test
    void theEngineReadsNoClock() {
        noClasses()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CLASSES);
    }

    /** A server's own may be set wrongly. */
    @Test
    void onlineGamesKnowOnlyTheDatabasesTime() {
        noClasses()
                .that()
                .resideInAPackage("fourinarow.app.online..")
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(Clock.class)
                .check(CLASSES);
    }

    @Test
    void thePageNeverReachesASearch() {
        noClasses()
                .that()
                .resideInAnyPackage(PAGE, PLAY)
                .should()
                .transitivelyDependOnClassesThat(resideInAnyPackage(SEARCHES))
                .check(CLASSES);
    }

    @Test
    void neitherTheWorkerNorTheJarsUseThePage() {
        noClasses()
                .that()
                .resideInAnyPackage(WORKER, "fourinarow.app..", "fourinarow.tools..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(PAGE)
                .check(CLASSES);
    }

    @Test
    void browserCodeAvoidsWhatTeaVmLacksOrMakesHeavy() {
        noClasses()
                .that()
                .resideInAnyPackage(ENGINE, PLAY, PAGE, WORKER)
                .should()
                .callMethodWhere(describe("it formats or matches", ArchitectureTest::isHeavy))
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("java.time..", "java.util.regex..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\.(Random|SplittableRandom|concurrent\\.CompletableFuture)")
                .check(CLASSES);
    }

    private static DescribedPredicate<JavaClass> inPlay(String... packages) {
        return resideInAnyPackage(
                Stream.of(packages).map(name -> "fourinarow.play." + name).toArray(String[]::new));
    }

    private static boolean isHeavy(JavaMethodCall call) {
        return call.getTargetOwner().isEquivalentTo(String.class) && HEAVY_STRING_METHODS.contains(call.getName());
    }
}
