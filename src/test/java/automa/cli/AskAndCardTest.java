package automa.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AskAndCardTest {
  private static Fixtures.Run ask(String keys, Object... arguments) {
    InputStream usual = System.in;
    System.setIn(new ByteArrayInputStream(keys.getBytes(UTF_8)));
    try {
      return Fixtures.run(arguments);
    } finally {
      System.setIn(usual);
    }
  }

  @Test
  void oneEnemyIsAskedAboutWithOneKeyEach() {
    Fixtures.Run run = ask("1 2 ? 1 q", "ask", "--lang=en");
    assertThat(run.out()).contains("Attack your nearest figure: a powerful attack with 2 actions.");
    assertThat(run.status()).isZero();
  }

  @Test
  void aTableIsPlayedWithPicksAndUndo(@TempDir Path folder) {
    Path table = Fixtures.write(folder.resolve("alley.yaml"), Hosted.ALLEY);
    assertThat(ask("x2 1 6 u 4", "ask", table, "--lang=en", "--saves", folder).out())
        .containsSubsequence(
            "Who is nearest to Thug 2",
            "Chi jump up to 18 cm into contact with Cook",
            "Put Thug 2 back",
            "Attack Cook.");
  }

  @Test
  void theTerminalAndThePageResumeEachOthersGames(@TempDir Path folder) throws IOException {
    ask(
        "x2 1",
        "ask",
        Fixtures.write(folder.resolve("alley.yaml"), Hosted.ALLEY),
        "--saves",
        folder);
    try (Hosted host = Hosted.on(folder, null)) {
      assertThat(host.client().game().at("/scene/question").asText())
          .isEqualTo("Who is nearest to Thug 2, and how far?");
      host.client().tap("answer:3");
    }
    assertThat(ask("u", "ask", "--resume", "--saves", folder, "--lang=en").out())
        .containsSubsequence("Attack Cook.", "Who is nearest to Thug 2, and how far?");
    assertThat(ask("", "ask", "--resume=7", "--saves", folder, "--lang=en").err())
        .contains("no such saved game");
  }

  @Test
  void theCardFollowsTheRulesAndSettings(@TempDir Path folder) {
    Path rules = Fixtures.copyOfRules(folder);
    assertThat(Fixtures.run("card", "--lang=en").out())
        .contains("Prone: stand up.", "Protagonist: 3")
        .doesNotContain("<li class=\"house\">", "&lt;", "http");
    Fixtures.edit(rules.resolve("game.yaml"), "distance: long", "distance: 33cm");
    Fixtures.edit(rules.resolve("flow/2-focus-chi.drl"), "current * 2", "current * 3");
    Fixtures.write(
        rules.resolve("flow/1-stand-up.drl"),
        "// Make <b>fun</b> of them.\nrule \"Jeer\" salience 9 when Actor(wounds > 8) then orders.step(\"jeer\"); end");
    assertThat(Fixtures.run("card", "--lang=en", "--rules", rules).out())
        .contains(
            "within 33 cm",
            "Jeer",
            "Make &lt;b&gt;fun",
            "now × 3 at most at the start",
            "wounds over 8")
        .doesNotContain("Prone: stand up.", "chi at half or less");
  }
}
