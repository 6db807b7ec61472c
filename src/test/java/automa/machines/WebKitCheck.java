package automa.machines;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.PocketPlayer;
import automa.RulesScreen;
import automa.web.Phone;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.FluentWait;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * The page and the pocket file in WebKitGTK, Safari's engine. It leaves pictures in target/webkit.
 */
class WebKitCheck {
  @TempDir Path folder;
  private Process server;
  private RemoteWebDriver driver;

  private void open(boolean script) throws IOException {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    server =
        new ProcessBuilder(
                "xvfb-run",
                "-a",
                "-s",
                "-screen 0 600x1000x24",
                "WebKitWebDriver",
                "--host=127.0.0.1",
                "--port=" + port)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    MutableCapabilities wanted =
        new MutableCapabilities(
            Map.of(
                "webkitgtk:browserOptions",
                Map.of("args", List.of("--automation", "--enable-javascript-markup=" + script))));
    URL address = URI.create("http://127.0.0.1:" + port).toURL();
    driver =
        new FluentWait<>(address)
            .withTimeout(Duration.ofSeconds(30))
            .ignoring(RuntimeException.class)
            .until(at -> new RemoteWebDriver(at, wanted));
    driver.manage().window().setSize(new Dimension(360, 900));
  }

  @AfterEach
  void close() {
    if (driver != null) {
      driver.quit();
    }
    server.descendants().forEach(ProcessHandle::destroy);
  }

  private void press(String words) {
    click(Phone.lastLabelled(words));
  }

  private void tap(String idStart) {
    click(By.xpath("(//*[starts-with(@data-id, '" + idStart + "')])[last()]"));
  }

  private void click(By which) {
    LockSupport.parkNanos(400_000_000);
    new WebDriverWait(driver, Duration.ofSeconds(30))
        .ignoring(RuntimeException.class)
        .until(
            page -> {
              WebElement button = page.findElement(which);
              driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", button);
              button.click();
              return true;
            });
  }

  private void sees(String text, String picture) throws IOException {
    new WebDriverWait(driver, Duration.ofSeconds(30))
        .until(ExpectedConditions.textToBePresentInElementLocated(By.tagName("body"), text));
    assertThat(
            driver.executeScript(
                "return document.documentElement.scrollWidth <= innerWidth && !document.querySelector('#alert *')"))
        .as(picture)
        .isEqualTo(true);
    Files.write(
        Files.createDirectories(Path.of("target/webkit")).resolve(picture + ".png"),
        driver.getScreenshotAs(OutputType.BYTES));
  }

  @Test
  void thePageSetsUpPlaysAndEditsItsRules() throws IOException {
    open(true);
    try (RulesScreen screen = RulesScreen.in(folder, null)) {
      driver.get(screen.host().client().address());
      press("Teahouse");
      sees("Madam Heron", "1-set-up");
      press("Action!");
      tap("successes:0:2");
      sees("Why?", "2-map");
      assertThat(
              driver.executeScript(
                  "return getComputedStyle(document.querySelector('.map svg')).webkitUserSelect"))
          .isEqualTo("none");
      screen.host().games().start(Fixtures.table(Hosted.ALLEY), 1);
      driver.navigate().refresh();
      tap("successes:0:3");
      tap("answer:0");
      sees("defends", "3-fight");
      press("Rules");
      press("Add a line");
      driver.findElement(By.name("name")).sendKeys("Charge");
      sees("Target", "4-new-line");
      press("Save");
      sees("differently now", "5-rules");
      assertThat(screen.files()).containsKey("charge.drl");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void thePocketFilePlays(boolean script) throws IOException {
    open(script);
    PocketPlayer player = new PocketPlayer(driver, PocketPlayer.make(folder));
    if (script) {
      player.playWithScript();
    } else {
      player.playWithoutScript();
    }
    sees("Boss", "6-pocket-" + script);
  }
}
