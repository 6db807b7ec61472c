package automa;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import automa.model.Language;
import automa.model.Table;
import automa.model.Text;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.Serializable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(Table.class.getProtectionDomain().getCodeSource().getLocation());

  /** Each may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "model", "space", "facts", "engine", "drools", "store", "view", "tools", "app", "api",
          "web", "cli");

  @Test
  void packagesFormNoCycleAndDataGoesOneWay() {
    slices().matching("automa.(*)..").should().beFreeOfCycles().check(CLASSES);
    assertThat(CLASSES.getPackage("automa").getSubpackages()).hasSameSizeAs(LAYERS);
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage("automa." + LAYERS.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i + 1, LAYERS.size())))
          .check(CLASSES);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "org.drools, drools",
    "org.kie, drools",
    "org.objectweb, drools",
    "org.snakeyaml, store",
    "com.fasterxml, store view tools app web cli",
    "io.javalin, web",
    "com.google.zxing, web",
    "org.jline, cli",
    "org.locationtech, space",
    "picocli, cli",
    "com.samskivert, view"
  })
  void eachLibraryStaysInItsOwnRoom(String library, String rooms) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(List.of(rooms.split(" "))))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(CLASSES);
  }

  @Test
  void theEngineAndAllBeneathItKnowNoFileOrLanguage() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(List.of("space", "facts", "engine")))
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("java.io..", "java.nio..")
                .and(not(type(Serializable.class)))
                .or(belongToAnyOf(Language.class, Text.class)))
        .check(CLASSES);
  }

  @Test
  void spaceKnowsOnlyTheModel() {
    classes()
        .that()
        .resideInAPackage("automa.space")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "automa.space", "automa.model", "java..", "org.locationtech..", "org.jspecify..")
        .check(CLASSES);
  }

  @Test
  void theToolsStandSideBySide() {
    slices().matching("automa.tools.(*)").should().notDependOnEachOther().check(CLASSES);
  }

  @Test
  void droolsKnowsNoEngine() {
    noClasses()
        .that()
        .resideInAPackage("automa.drools")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("automa.engine")
        .check(CLASSES);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "automa." + layer + "..").toArray(String[]::new);
  }
}
