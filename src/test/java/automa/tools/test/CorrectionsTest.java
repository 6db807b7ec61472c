package automa.tools.test;

import static automa.RulesScreen.line;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Client;
import automa.Fixtures;
import automa.RulesScreen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorrectionsTest {
  @TempDir Path folder;
  private RulesScreen screen;

  @BeforeEach
  void beToldToShoot() throws IOException {
    screen =
        RulesScreen.in(
            folder,
            """
            automa: {startingChi: 0, characters: [{name: Gunman, range: long, actions: 2}]}
            player: {characters: [{name: Hero}]}
            """);
    screen.host().client().tap("go");
    assertThat(screen.host().client().tap("answer:1").at("/scene/steps/0/do").asText())
        .isEqualTo("shoot");
  }

  @AfterEach
  void close() throws IOException {
    screen.close();
  }

  private Client.Reply correct(String verb) {
    Client client = screen.host().client();
    return client.post(
        "/api/game/wrong?lang=en",
        "{'revision': %s, 'step': 0, 'verb': '%s', 'target': 'Hero'}"
            .formatted(client.game().path("revision"), verb));
  }

  private String test() {
    return Fixtures.run("test", folder.resolve("scenarios"), "--house", screen.house(), "--lang=en")
        .out();
  }

  @Test
  void theOrderThatWasGivenIsNotTheRightOne() {
    assertThat(correct("shoot").text()).contains("That is the order that was given");
    assertThat(folder.resolve("scenarios")).doesNotExist();
  }

  @Test
  void aCorrectionPassesOnlyByTheAnswersThatItHolds() {
    List.of("wait", "move-away", "nothing")
        .forEach(verb -> assertThat(correct(verb).status()).isEqualTo(200));
    screen.change(line("Lurk", "Shoot", "none", "wait"));
    screen.change(
        line(
            "Back off",
            "Lurk",
            "opponent",
            "move-away",
            "its-question|'question': 'Armed?', 'lasts': 'game'"));
    assertThat(test()).contains("holds no answer to: Hero: Armed?", "0 passed, 3 failed");

    Path away = folder.resolve("scenarios/corrections/gunman-move-away-hero.yaml");
    Fixtures.write(away, "# From Friday.\n" + Fixtures.read(away));
    for (String file : List.of("gunman-wait.yaml", "gunman-move-away-hero.yaml")) {
      screen.change("'command': 'answer', 'answer': 0, 'file': '" + file + "'");
    }
    assertThat(test())
        .contains("gunman-wait.yaml", "1 passed, 2 failed")
        .doesNotContain(away.toString());
    assertThat(Fixtures.read(away)).startsWith("# From Friday.").contains("armed: true");
  }
}
