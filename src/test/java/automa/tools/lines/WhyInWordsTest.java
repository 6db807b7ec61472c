package automa.tools.lines;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.engine.GameEvent;
import automa.engine.Request;
import automa.model.Language;
import automa.model.Table;
import automa.store.Json;
import automa.tools.diff.RandomTables;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WhyInWordsTest {
  private static List<String> why(GameEvent.Stepped made, Language language) {
    return Json.tree(Fixtures.SHIPPED.why(made, language))
        .path("lines")
        .valueStream()
        .map(line -> line.path("number").asText() + ". " + line.path("text").asText())
        .toList();
  }

  private static Stream<GameEvent.Stepped> steps(Table table) {
    return Fixtures.SHIPPED.decide(table, Request.WHOLE_GANG).lists().stream()
        .flatMap(list -> list.made().stream());
  }

  @Test
  void itWalksTheLinesAsFarAsTheOneThatApplies() {
    Table table =
        Fixtures.table(
            """
            features: [{name: Gong}]
            distances: {Archer: {Inspector Lo: 10, Gong: 30}}
            automa: {startingChi: 0, characters: [{name: Archer, range: long, actions: 1}]}
            player: {characters: [{name: Inspector Lo}]}
            """);
    assertThat(why(steps(table).findFirst().orElseThrow(), Language.EN))
        .containsExactly(
            "1. Not prone.",
            "2. Not a protagonist.",
            "3. No feature to use within 12 cm. No chi for a jump.",
            "4. The nearest clear target within 18 cm. Shoot Inspector Lo.");
  }

  @Test
  void noNumberedLineIsEverLeftWithoutWords() {
    List<String> numbers = List.of("1", "2", "3", "4", "5", "6a", "6b");
    Set<String> chosen = new HashSet<>();
    for (int seed = 0; seed < 60; seed++) {
      for (GameEvent.Stepped made :
          steps(RandomTables.small(seed, Fixtures.SHIPPED.rules(), List.of())).toList()) {
        List<String> said =
            why(made, Language.JA).stream()
                .map(line -> line.split("\\. ", 2)[0])
                .filter(numbers::contains)
                .toList();
        if (!said.isEmpty() && !made.step().rule().equals("Use the feature just reached")) {
          assertThat(said).as(made.step().rule()).isEqualTo(numbers.subList(0, said.size()));
          chosen.add(said.get(said.size() - 1));
        }
      }
    }
    assertThat(chosen).containsAll(numbers);
  }
}
