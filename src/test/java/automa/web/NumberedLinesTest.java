package automa.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import automa.Hosted;
import automa.RulesScreen;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Rules screen as a player counts it, and the states and questions that are made there. */
class NumberedLinesTest {
  @TempDir Path folder;

  private static List<String> numbers(JsonNode tree) {
    JsonNode steps =
        tree.path("sections")
            .valueStream()
            .filter(each -> each.path("steps").asBoolean())
            .findFirst()
            .orElseThrow();
    return steps.path("rows").findValuesAsText("number");
  }

  @Test
  void aLineIsSwitchedAndMovedAsOneAndEffectGoesBackToTheOpening() throws IOException {
    try (RulesScreen screen = RulesScreen.in(folder, null)) {
      assertThat(numbers(screen.tree()))
          .containsExactly("", "R", "T", "1", "2", "3", "4", "5", "6a", "6b");
      String third = "'rule': 'Use a feature in contact', 'whole': true, ";
      assertThat(
              numbers(
                  screen.change(third + "'command': 'move', 'above': 'Focus for an extra die'")))
          .containsSubsequence("4", "5", "3", "6a")
          .hasSize(10);
      screen.change(third + "'command': 'switch', 'on': false");
      assertThat(screen.lines()).filteredOn(line -> !line.path("on").asBoolean()).hasSize(6);
      screen.change("'command': 'confirm', 'key': 'move', 'on': true");
      assertThat(screen.preview(now -> now.has("differences")).path("situations")).isNotEmpty();
    }
  }

  @Test
  void aStateIsChangedAndThenDeletedOnceNoLineUsesIt() throws IOException {
    try (RulesScreen screen = RulesScreen.in(folder, null)) {
      screen.change(RulesScreen.line("Reel", "Shoot", "none", "wait", "becomes|'state': 'Dizzy'"));
      String dizzy = "'command': 'redeclare', 'declared': 'state.dizzy', ";
      assertThat(
              screen.change(dizzy + "'state': 'Groggy', 'lasts': '3'").at("/declared/0").toString())
          .contains("Groggy", "\"3\"");
      assertThat(screen.send(dizzy + "'delete': true").text()).contains("is used by Reel");
      screen.change("'command': 'delete', 'rule': 'Reel'");
      assertThat(screen.change(dizzy + "'delete': true").path("declared")).isEmpty();
      assertThat(screen.files().toString()).doesNotContain("dizzy", "Groggy");
    }
  }

  @Test
  void aJapaneseNameNamesTheFile() throws IOException {
    assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")));
    try (RulesScreen screen = RulesScreen.in(folder, null)) {
      screen.change(RulesScreen.line("がむしゃら突撃", "Shoot", "none", "wait"));
      assertThat(screen.files()).containsKey("がむしゃら突撃.drl");
      assertThat(screen.line("がむしゃら突撃").has("form")).isTrue();
    }
  }

  @Test
  void setUpSwapsGangsAndKeepsWhatIsDrawn() throws IOException {
    try (Hosted host = Hosted.on(folder, null)) {
      Function<String, JsonNode> send =
          command ->
              host.client().post("/api/draft?lang=en", "{" + command + "}").json().path("table");
      JsonNode before = send.apply("'command': 'location', 'name': 'Empty map'");
      String wall = "{'terrain': [{'kind': 'wall', 'rect': [40, 40, 5, 5]}]}";
      assertThat(send.apply("'command': 'set', 'set': " + wall).path("terrain")).hasSize(1);
      assertThat(send.apply("'command': 'location', 'name': 'Empty map'").path("terrain"))
          .hasSize(1);
      JsonNode after =
          send.apply("'command': 'gang', 'to': 'automa', 'set': {'name': 'Harbour Police'}");
      assertThat(after.path("player").findValuesAsText("name"))
          .isEqualTo(before.path("automa").findValuesAsText("name"));
      assertThat(after.path("automa").findValuesAsText("name"))
          .isEqualTo(before.path("player").findValuesAsText("name"));
    }
  }
}
