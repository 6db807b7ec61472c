package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.print.PageSize;
import org.openqa.selenium.print.PrintOptions;

class PageIT {
  private static Phone phone;
  @TempDir Path saves;

  @BeforeAll
  static void open() {
    phone = Phone.open();
  }

  @AfterAll
  static void close() {
    if (phone != null) {
      phone.close();
    }
  }

  @AfterEach
  void noScriptFailed() {
    phone.driver().get("about:blank");
    assertThat(phone.driver().manage().logs().get(LogType.BROWSER))
        .allMatch(entry -> entry.getMessage().contains("Failed to load resource"));
  }

  @Test
  void aGameIsSetUpAndPlayedForThreeTurns() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.press("Add a feature");
      phone.save("name", "Barrels");
      phone.press("Add a figure");
      phone.save("name", "Porter", "count", "2");
      phone.sees("Porter ×2");
      phone.press("Keep for next time");
      phone.sees("Kept as Harbour Police");
      phone.press("Action!");
      Set<String> kinds = new HashSet<>();
      while (!phone.find(".status b").getText().equals("Turn 4")) {
        String kind = phone.find(".scene").getDomAttribute("data-kind");
        kinds.add(kind);
        assertThat(phone.fitsTheWidth()).isTrue();
        phone.tap(
            switch (kind) {
              case "dice" ->
                  phone.driver().findElements(By.cssSelector("[data-id='successes:0:2']")).isEmpty()
                      ? "successes:0:1"
                      : "successes:0:2";
              case "question" -> "answer";
              case "fight" -> "result:wounded";
              case "player" -> "end-turn";
              default -> "done";
            });
      }
      assertThat(kinds).contains("dice", "question", "fight", "player");
      phone.press("Undo");
      phone.sees("Undone: Turn 4 begins.");
      phone.press("Log of the game");
      phone.sees("Turn 3 begins.");
    }
  }

  @Test
  void namesStayTextAndAnotherDeviceIsFollowed() throws IOException {
    try (Hosted host = Hosted.on(saves, Hosted.ALLEY, Gate.withNewKey(), Hosted.SHIPPED)) {
      phone.driver().get(host.client().address());
      phone.sees("How many successes?");
      host.games()
          .command(
              Fixtures.parse(
                  "{\"revision\": 1, \"command\": \"edit\", \"character\": \"Boss\", \"set\": {\"name\": \"<img src=x>{0}\"}}"));
      phone.sees("<img src=x>{0}");
      assertThat(phone.driver().findElements(By.cssSelector("main img"))).isEmpty();
    }
  }

  @Test
  void quickAskWorksByKeyboardAndInJapanese() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address() + "#quick");
      phone.press("Menu");
      phone.press("日本語");
      phone.patiently().until(page -> page.findElements(By.tagName("dialog")).isEmpty());
      phone.press("助演");
      phone.find("[data-id='successes:0:2']").sendKeys(Keys.ENTER);
      phone.sees("距離は？");
      phone.driver().switchTo().activeElement().sendKeys(Keys.TAB);
      phone.driver().switchTo().activeElement().sendKeys(Keys.ENTER);
      phone.sees("最も近い敵に強打攻撃");
    }
  }

  @ParameterizedTest
  @CsvSource({"en, 29.7, 21.0", "ja, 29.7, 21.0", "en, 27.94, 21.59", "ja, 27.94, 21.59"})
  void theCardPrintsOnOneSheet(String language, double height, double width) throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address() + "card?lang=" + language);
      PrintOptions sheet = new PrintOptions();
      sheet.setPageSize(new PageSize(height, width));
      String pdf =
          new String(
              Base64.getDecoder().decode(phone.driver().print(sheet).getContent()),
              StandardCharsets.ISO_8859_1);
      assertThat(Pattern.compile("/Type /Page\\b").matcher(pdf).results()).hasSize(1);
    }
  }
}
