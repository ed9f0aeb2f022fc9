package pgverdict.app.window;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ViewModelRulesTest {
    private static final String BESIDE_THEIR_VIEWS =
            ".*\\.(Tiles|OutcomeGrid|RunGrid|Differences|Statements|Percentiles"
                    + "|FindingList|Filters|Mapping|Problems|Samples|ChartPlan|ChartMenu|TimeRange|ReportKind)";

    @Test
    void whatDecidesTheContentKnowsNoControls() {
        noClasses()
                .that(resideInAnyPackage("..state", "..words", "..preferences").or(nameMatching(BESIDE_THEIR_VIEWS)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..", "org.controlsfx..")
                .because("their logic is tested without a window")
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("pgverdict.app.window"));
    }
}
