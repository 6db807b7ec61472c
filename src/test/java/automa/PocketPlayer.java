package automa;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Plays a small gang's pocket file in any browser. */
public record PocketPlayer(WebDriver driver, Path file) {
  public static final String GANG =
      """
      automa:
        points: 100
        startingChi: 2
        characters: [{name: Boss, rank: protagonist}, {name: Thug, count: 2}]
      player: {characters: [{name: Hero}]}
      """;

  public static Path make(Path folder) {
    Path file = folder.resolve("pocket.html");
    Fixtures.run(
        "pocket", Fixtures.write(folder.resolve("gang.yaml"), GANG), "--out", file, "--lang=en");
    return file;
  }

  private void tap(String... labels) {
    for (String label : labels) {
      // A tap that comes sooner is taken for half of a double one.
      LockSupport.parkNanos(320_000_000);
      new WebDriverWait(driver, Duration.ofSeconds(10), Duration.ofMillis(25))
          .withMessage(() -> label + " in " + shown())
          .until(
              page ->
                  page
                      .findElements(
                          By.xpath("//*[self::a or self::button][starts-with(., '" + label + "')]"))
                      .stream()
                      .filter(WebElement::isDisplayed)
                      .findFirst()
                      .orElse(null))
          .click();
    }
  }

  private String shown() {
    return driver.findElement(By.tagName("body")).getText();
  }

  public void playWithoutScript() {
    driver.get(file.toUri().toString());
    tap("Thug 2", "☐ prone", "2", "1");
    assertThat(shown()).contains("Stand up.", "It is prone.").doesNotContain("Turn 1", "Who acts?");
    // The row of dice has already said that it is within Long.
    tap("farther");
    assertThat(shown()).contains("Chi jump", "Pay 1 chi.");
    tap("Done");
    assertThat(shown()).contains("Who acts?");
  }

  public void playWithScript() {
    driver.get(file.toUri().toString());
    tap("Boss", "3", "Yes", "What does each", "Thug 1", "touching");
    assertThat(shown()).contains("chi 1/2", "Thug 1", "Attack your nearest figure.");
    tap("Done", "The rally is over");
    driver.navigate().refresh();
    assertThat(shown()).contains("chi 2/2", "Boss", "Focus: the gang recovers chi.");
    tap("farther", "Done");
    assertThat(driver.findElement(By.className("next")).getText()).isEqualTo("Thug 2");
    tap("Thug 2", "Roll");
    assertThat(shown()).containsPattern("Rolled [1-6], [1-6]");
    tap("↶", "0");
    assertThat(shown()).contains("Turnover");
    tap("Done", "Next turn", "Boss", "1", "No", "not touching", "Done", "Next turn", "Boss");
    assertThat(shown()).as("it focused last turn").contains("Turn 3", "4 dice");
  }
}
