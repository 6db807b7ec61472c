package automa;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import automa.words.Language;
import automa.words.Text;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.Serializable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  /** Each may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "words",
          "model",
          "geometry",
          "knowledge",
          "facts",
          "rulebook",
          "engine",
          "agents",
          "format",
          "packs",
          "editor",
          "view",
          "workshop",
          "pocket",
          "app",
          "api",
          "web",
          "cli");

  @Test
  void packagesFormNoCycleAndDataGoesOneWay() {
    slices().matching("automa.(*)..").should().beFreeOfCycles().check(CLASSES);
    assertThat(CLASSES.getPackage("automa").getSubpackages()).hasSameSizeAs(LAYERS);
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage("automa." + LAYERS.get(i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(LAYERS.subList(i + 1, LAYERS.size())))
          .check(CLASSES);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "org.drools, rulebook",
    "org.kie, rulebook",
    "org.objectweb, rulebook",
    "org.snakeyaml, format",
    "com.fasterxml, format workshop view app web cli",
    "io.javalin, web",
    "com.google.zxing, web",
    "org.jline, cli",
    "org.locationtech, geometry",
    "picocli, cli"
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
  void theEngineAndAllBeneathItButTheRulebookKnowNoFileOrLanguage() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(List.of("geometry", "knowledge", "facts", "engine", "agents")))
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("java.io..", "java.nio..")
                .and(not(type(Serializable.class)))
                .or(belongToAnyOf(Language.class, Text.class)))
        .check(CLASSES);
  }

  @Test
  void geometryAndKnowledgeKnowOnlyTheModel() {
    noClasses()
        .that()
        .resideInAPackage("automa.knowledge")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("automa.geometry")
        .check(CLASSES);
  }

  private static String[] packages(List<String> layers) {
    return layers.stream().map(layer -> "automa." + layer).toArray(String[]::new);
  }
}
