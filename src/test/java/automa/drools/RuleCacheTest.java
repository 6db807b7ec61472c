package automa.drools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.model.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleCacheTest {
  private static final List<RuleSet.Drl> FILES =
      List.of(new RuleSet.Drl("a.drl", "rule \"A\" when then end", ""));

  @TempDir Path folder;

  @Test
  void aDamagedIndexOnlyCostsTime() {
    RuleCache cache = new RuleCache(folder);
    assertThat(rules(FILES, cache)).containsExactly("A");
    Path index = folder.resolve(RuleCache.INDEX);
    List<RuleSet.Drl> edited =
        List.of(new RuleSet.Drl("a.drl", "rule \"A\" salience 7 when then end", ""));
    String key = new Dependencies(edited).groups().keySet().iterator().next();
    Fixtures.write(index, Fixtures.read(index).replaceFirst(" .*", " " + key));
    assertThat(cache.find(Set.of(key))).isEmpty();
    assertThat(rules(edited, cache)).containsExactly("A");
    assertThat(cache.find(Set.of(key))).hasSize(1);
  }

  @Test
  void damageIsNeverTakenForRules() throws IOException {
    RuleCache cache = new RuleCache(folder);
    cache.write("key", Map.of("one", "first".getBytes(UTF_8), "two", "second".getBytes(UTF_8)));
    Path file = Fixtures.filesUnder(folder).get(0);
    byte[] whole = Files.readAllBytes(file);
    for (int at = 0; at < whole.length; at++) {
      byte[] flipped = whole.clone();
      flipped[at] ^= 0x55;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at))) {
        Files.write(file, damaged);
        cache
            .read("key")
            .ifPresent(
                entries ->
                    assertThat(entries)
                        .containsOnlyKeys("one", "two")
                        .containsEntry("two", "second".getBytes(UTF_8)));
      }
    }
  }

  @Test
  void anUnwritableCacheOnlyCostsTime() {
    Path notAFolder = Fixtures.write(folder.resolve("file"), "");
    assertThat(rules(FILES, new RuleCache(notAFolder))).containsExactly("A");
  }

  private static Set<String> rules(List<RuleSet.Drl> files, RuleCache cache) {

    return CompiledRules.of(files, cache, DrlCompiler::compile)
        .base(List.of("A"))
        .rules
        .getKiePackages()
        .stream()
        .flatMap(each -> each.getRules().stream())
        .map(rule -> rule.getName())
        .collect(Collectors.toSet());
  }
}
