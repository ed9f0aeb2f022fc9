package pgverdict.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("pgverdict");

    private static final String VIEW_MODELS =
            "pgverdict\\.app\\.window\\..*\\.(\\w+Model|Tiles|OutcomeGrid|RunGrid|Differences|Statements|Percentiles"
                    + "|FindingList|Filters|Mapping|Problems|Samples|PostEdits|ChartMenu|TimeRange|ReportKind"
                    + "|CellMetrics|RunRows|NumberNames|MarkedNumber|MetricTitles)";

    @ParameterizedTest
    @CsvSource({
        "analysis,analysis",
        "importers,importers analysis",
        "runner,runner importers analysis",
        "styles,styles",
        "reports,reports analysis styles",
        "study,study importers reports analysis styles"
    })
    void dataFlowsOneWay(String module, String mayUse) {
        String[] allowed = Arrays.stream(mayUse.split(" "))
                .map(name -> "pgverdict." + name + "..")
                .toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage("pgverdict." + module + "..")
                .and()
                .areNotAnnotatedWith(Deprecated.class)
                .should()
                .dependOnClassesThat(resideInAPackage("pgverdict..").and(not(resideInAnyPackage(allowed))))
                .because("runs become comparisons, and comparisons become pictures, never the reverse")
                .check(MAIN);
    }

    @Test
    void onlyTheWindowSeesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("pgverdict.app.window..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "eu.hansolo..")
                .because("commands and exports must work with no display")
                .check(MAIN);
    }

    @Test
    void theCommandLineOnlyLaunchesTheWindow() {
        noClasses()
                .that()
                .resideOutsideOfPackage("pgverdict.app.window..")
                .should()
                .dependOnClassesThat(resideInAPackage("pgverdict.app.window..").and(not(simpleName("Window"))))
                .because("loading JavaFX would slow every command")
                .check(MAIN);
    }

    @Test
    void theAnalysisDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("pgverdict.analysis..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.net..", "java.sql..")
                .because("the same dataset and choices must always give the same result")
                .check(MAIN);
    }

    @Test
    void facesComputeNoStatistics() {
        noClasses()
                .that()
                .resideInAnyPackage("pgverdict.reports..", "pgverdict.app..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.apache.commons.math3..",
                        "pgverdict.analysis.stats..",
                        "pgverdict.analysis.compare..",
                        "pgverdict.analysis.findings..")
                .because("window, terminal and exports must never disagree")
                .check(MAIN);
    }

    @Test
    void viewModelsKnowNoControls() {
        noClasses()
                .that()
                .resideInAnyPackage("..window.state", "..window.words", "..window.preferences")
                .or()
                .haveNameMatching(VIEW_MODELS)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "org.controlsfx..")
                .because("their logic is tested without a window")
                .check(MAIN);
    }
}
