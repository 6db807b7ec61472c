package automa;

import static automa.Fixtures.blocks;
import static org.assertj.core.api.Assertions.assertThat;

import automa.facts.AgendaGroup;
import automa.facts.Vocabulary;
import automa.model.Table;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the README and the manual to what the program really does. */
class ManualTest {

  @Test
  void theReadmeShowsRealOutput() {
    String shown = blocks(Fixtures.read(Path.of("README.md")), "text").get(0);
    String real = Fixtures.run("decide", Fixtures.BRAWL, "--lang", "en").out();
    assertThat(real).containsSubsequence(shown.split(" *…\n"));
  }

  @Test
  void everythingThatARuleCanUseIsInTheReference() {
    String reference = Fixtures.read(Path.of("docs/facts.md"));
    for (Class<?> type : Vocabulary.TYPES) {
      assertThat(reference).contains(type.getSimpleName());
      Vocabulary.members(type)
          .forEach(member -> assertThat(reference).containsPattern("`" + member + "[`(]"));
    }
    Stream.of(AgendaGroup.values())
        .skip(1)
        .forEach(group -> assertThat(reference).contains("`" + group.id() + "`"));
  }

  @Test
  void eachRecipesTestFailsWithoutItsRuleAndPassesWithIt(@TempDir Path folder) {
    String cookbook = Fixtures.read(Path.of("docs/cookbook.md"));
    Path tests =
        Fixtures.write(folder.resolve("mine.yaml"), String.join("---\n", blocks(cookbook, "yaml")));
    assertThat(Fixtures.run("test", tests).out()).endsWith("0 passed, 5 failed\n");
    Fixtures.write(folder.resolve("house/mine.drl"), String.join("\n", blocks(cookbook, "drl")));
    assertThat(Fixtures.run("test", tests, "--house", folder.resolve("house")).out())
        .isEqualTo("5 passed, 0 failed\n");
  }

  @Test
  void theManualsTableCanBeDecided() {
    Table table = Fixtures.table(blocks(Fixtures.read(Path.of("docs/tables.md")), "yaml").get(0));
    assertThat(Fixtures.steps(Fixtures.plan(table))).contains("chi-jump Inspector Lo");
  }
}
