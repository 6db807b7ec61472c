package automa;

import static automa.Fixtures.blocks;
import static org.assertj.core.api.Assertions.assertThat;

import automa.facts.AgendaGroup;
import automa.facts.Verbs;
import automa.facts.Vocabulary;
import automa.model.Length;
import automa.model.Span;
import automa.model.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the README and the manual to what the program really does. */
public class ManualTest {

  @Test
  void theReadmeShowsRealOutput() {
    String shown = blocks(Fixtures.read(Path.of("README.md")), "text").get(1);
    String real = Fixtures.run("decide", Fixtures.BRAWL, "--lang", "en").out();
    assertThat(real).containsSubsequence(shown.split(" *…\n"));
  }

  @Test
  void theReadmesBriefingIsWhatItsSeedDeals() {
    String shown = blocks(Fixtures.read(Path.of("README.md")), "text").get(0);
    String real = Fixtures.run("new", "--seed", "7", "--lang", "en").err();
    assertThat(real).containsSubsequence(shown.split(" *…\n"));
  }

  @Test
  void theReferenceListsAllThatARuleCanUseAndNothingElse() {
    String reference = Fixtures.read(Path.of("docs/facts.md"));
    Set<String> real = new TreeSet<>(Vocabulary.typeNames());
    Vocabulary.TYPES.forEach(type -> real.addAll(Vocabulary.members(type)));
    Stream.of(AgendaGroup.values()).skip(1).forEach(group -> real.add(group.id()));
    Set<String> listed =
        Pattern.compile("`([^`]+)`")
            .matcher(reference)
            .results()
            .map(code -> code.group(1).replaceFirst("\\(.*", ""))
            .filter(word -> word.matches("[\\w-]+"))
            .collect(Collectors.toSet());
    assertThat(listed).containsAll(real);
    real.addAll(Vocabulary.memberNames());
    Stream.of(Span.class, Length.class).forEach(type -> real.addAll(Vocabulary.members(type)));
    Stream.of(Verbs.ALL, List.of("when", "then", "agenda-group", "Fighter", "null"))
        .forEach(real::addAll);
    assertThat(real).containsAll(listed);
  }

  /** Each recipe becomes a pack of its own, so that they never mix. It gives their tests. */
  public static List<String> writeRecipes(String cookbook, Path house, boolean withRules) {
    List<String> tests = new ArrayList<>();
    for (String recipe : cookbook.split("\n## ", -1)) {
      String name = "recipe" + tests.size();
      Path variant = house.resolve("variants").resolve(name);
      Path pack = variant;
      for (String block : blocks(recipe, "yaml")) {
        if (block.startsWith("# ")) {
          String file =
              block.lines().findFirst().orElseThrow().substring(2).replace("game", "pack");
          Path path = (file.startsWith("behaviours/") ? house : variant).resolve(file);
          pack = file.startsWith("behaviours/") ? path.getParent() : pack;
          Fixtures.write(path, block);
        } else {
          tests.add(block + (pack.equals(variant) ? "variants: [" + name + "]\n" : ""));
          Fixtures.write(pack.resolve("a.drl"), withRules ? blocks(recipe, "drl").get(0) : "");
        }
      }
    }
    return tests;
  }

  @Test
  void eachRecipesTestFailsWithoutItsRuleAndPassesWithIt(@TempDir Path folder) {
    String cookbook = Fixtures.read(Path.of("docs/cookbook.md"));
    writeRecipes(cookbook, folder.resolve("without"), false);
    List<String> tests = writeRecipes(cookbook, folder.resolve("with"), true);
    Path file = Fixtures.write(folder.resolve("mine.yaml"), String.join("---\n", tests));
    assertThat(tests).hasSizeGreaterThan(12);
    assertThat(Fixtures.run("test", file, "--house", folder.resolve("without")).out())
        .endsWith("0 passed, " + tests.size() + " failed\n");
    assertThat(Fixtures.run("test", file, "--house", folder.resolve("with")).out())
        .isEqualTo(tests.size() + " passed, 0 failed\n");
  }

  @Test
  void theManualsTableCanBeDecided() {
    Table table = Fixtures.table(blocks(Fixtures.read(Path.of("docs/tables.md")), "yaml").get(0));
    assertThat(Fixtures.steps(Fixtures.plan(table))).contains("chi-jump Inspector Lo");
  }

  @Test
  void theManualsPlotIsDealtPlayedForAndWon(@TempDir Path folder) {
    String page = Fixtures.read(Path.of("docs/plots.md"));
    List<String> files = blocks(page, "yaml");
    Path house = folder.resolve("house");
    Path plot = house.resolve("plots/bridge");
    Fixtures.write(plot.resolve("pack.yaml"), files.get(0));
    Fixtures.write(plot.resolve("end.drl"), blocks(page, "drl").get(0));
    Fixtures.Run wordless = Fixtures.run("check", "--house", house, "--lang=en");
    assertThat(wordless.out() + wordless.err()).contains("pack.bridge.defender");
    Fixtures.write(plot.resolve("messages/en.yaml"), "pack.bridge.attacker: Cross {0}.");
    Path slip =
        Fixtures.write(
            plot.resolve("slip.drl"),
            "rule Slip when Opponent(role == \"prizee\") then orders.waitHere(); end");
    assertThat(Fixtures.run("check", "--house", house, "--lang=en").out())
        .contains(
            "en.yaml:1: pack.bridge.attacker is given no values",
            "slip.drl:1: No plot or complication needs the role \"prizee\"",
            "\"prize\"");
    Fixtures.write(slip, "");
    Fixtures.write(plot.resolve("messages/en.yaml"), files.get(1));
    Path test = Fixtures.write(folder.resolve("test.yaml"), files.get(2));
    assertThat(Fixtures.run("test", test, "--house", house, "--lang=en").out())
        .isEqualTo("1 passed, 0 failed\n");

    Path table = folder.resolve("table.yaml");
    assertThat(
            Fixtures.run(
                    "new",
                    "--plot=bridge",
                    "--seed=1",
                    "--complication=none",
                    "--attacker=automa",
                    "--out",
                    table,
                    "--house",
                    house,
                    "--lang=en")
                .status())
        .isZero();
    assertThat(Fixtures.run("decide", table, "--house", house, "--lang=en").out())
        .contains("defend Gong");
    assertThat(Fixtures.run("simulate", table, "--games=2", "--house", house, "--lang=en").out())
        .contains("The longest took 6.");
  }
}
