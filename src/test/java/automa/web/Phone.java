package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.model.Point;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.support.ui.ExpectedConditions;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Real Chromium, at the size of a phone. */
public record Phone(ChromeDriver driver) implements AutoCloseable {
  static Phone open() {
    return open(
        "mobileEmulation",
        Map.of(
            "deviceMetrics", Map.of("width", 360, "height", 740, "pixelRatio", 1, "touch", true)));
  }

  /** It has a mouse, since the driver's tap never returns where there is no script. */
  static Phone withoutScript() {
    return open("prefs", Map.of("profile.managed_default_content_settings.javascript", 2));
  }

  /** It keeps neither cookies nor settings. */
  static Phone blockingSiteData() {
    return open("prefs", Map.of("profile.default_content_setting_values.cookies", 2));
  }

  /** Skips the tests, and says so, if there is no browser and none is required. */
  private static Phone open(String option, Map<String, Object> value) {
    Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
    Optional<File> driver = onPath("chromedriver");
    if (browser.isEmpty() || driver.isEmpty()) {
      String why = "SKIPPED the browser tests: chromium and chromedriver are not both on the PATH.";
      assertThat(System.getenv("AUTOMA_REQUIRE_BROWSER")).as(why).isNull();
      System.err.println(why);
      Assumptions.abort(why);
    }
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(browser.get())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync")
            .setExperimentalOption(option, value);
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    return new Phone(
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(driver.get()).build(),
            options));
  }

  private static Optional<File> onPath(String... names) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  WebDriverWait patiently() {
    WebDriverWait wait = new WebDriverWait(driver, Duration.ofSeconds(30), Duration.ofMillis(25));
    wait.ignoring(StaleElementReferenceException.class);
    return wait;
  }

  WebElement find(String css) {
    return patiently().until(page -> page.findElement(By.cssSelector(css)));
  }

  void sees(String text) {
    patiently().until(ExpectedConditions.textToBePresentInElementLocated(By.tagName("body"), text));
  }

  /** Taps the last button or link that starts with these words: a dialog's, if one is open. */
  void press(String words) {
    patiently()
        .until(
            page -> {
              click(labelled(words));
              return true;
            });
  }

  WebElement labelled(String words) {
    return patiently().until(page -> page.findElement(lastLabelled(words)));
  }

  public static By lastLabelled(String words) {
    return By.xpath(
        "(//*[self::button or self::a][starts-with(., '"
            + words
            + "') or @aria-label = '"
            + words
            + "'])[last()]");
  }

  /** Taps a button of the scene, and waits for the next scene. */
  void tap(String idStart) {
    WebElement button = find("[data-id^='" + idStart + "']");
    click(button);
    patiently().until(ExpectedConditions.stalenessOf(button));
  }

  /** Two touches on one spot, as quick as a finger's. */
  void doubleTap(WebElement element) {
    rest(element);
    Object touch =
        driver.executeScript(
            "const box = arguments[0].getBoundingClientRect(); return {x: box.x + box.width / 2, y: box.y + box.height / 2}",
            element);
    double now = System.currentTimeMillis() / 1000.0;
    for (double at : List.of(now, now + 0.15)) {
      driver.executeCdpCommand(
          "Input.dispatchTouchEvent",
          Map.of("type", "touchStart", "touchPoints", List.of(touch), "timestamp", at));
      driver.executeCdpCommand(
          "Input.dispatchTouchEvent",
          Map.of("type", "touchEnd", "touchPoints", List.of(), "timestamp", at + 0.03));
      driver.executeAsyncScript("setTimeout(arguments[0], 120)");
    }
    driver.executeAsyncScript("setTimeout(arguments[0], 240)");
  }

  /**
   * Brings the element into view. The page takes a quick second tap on the same spot for half of a
   * double one, so that one waits.
   */
  private void rest(WebElement element) {
    driver.executeAsyncScript(
        """
        const [element, done] = arguments;
        window.watching ??= !addEventListener("pointerup", (event) => window.tapped = event, true);
        element.scrollIntoView({block: "center"});
        const last = window.tapped, box = element.getBoundingClientRect();
        const near = last && last.x > box.left - 50 && last.x < box.right + 50 && last.y > box.top - 50 && last.y < box.bottom + 50;
        setTimeout(done, near ? 360 - (performance.now() - last.timeStamp) : 0);
        """,
        element);
  }

  void click(WebElement element) {
    rest(element);
    element.click();
  }

  /** Fills in a dialog's fields, given as names and values, and saves it. */
  void save(String... fields) {
    for (int i = 0; i < fields.length; i += 2) {
      find("dialog [name=" + fields[i] + "]").sendKeys(fields[i + 1]);
    }
    WebElement dialog = find("dialog");
    press("Save");
    patiently().until(ExpectedConditions.stalenessOf(dialog));
  }

  /** Drags a finger between two points of the mapped table, and waits for the map to be redrawn. */
  void drag(Point from, Point to) {
    touch(List.of(from, from.toward(to, from.distanceTo(to) / 2), to));
  }

  void touch(List<Point> track) {
    WebElement map = find(".map svg");
    driver.executeAsyncScript("setTimeout(arguments[0], 360)");
    driver.executeScript("scrollTo(0, 0); arguments[0].scrollIntoView({block: 'nearest'})", map);
    for (int i = 0; i < track.size(); i++) {
      Object touch =
          driver.executeScript(
              "const at = new DOMPoint(arguments[1], -arguments[2]).matrixTransform(arguments[0].getScreenCTM()); return {x: at.x, y: at.y}",
              map,
              track.get(i).x(),
              track.get(i).y());
      driver.executeCdpCommand(
          "Input.dispatchTouchEvent",
          Map.of("type", i == 0 ? "touchStart" : "touchMove", "touchPoints", List.of(touch)));
    }
    // A finger lifted at speed is a fling, and Chromium may swallow the tap that follows one.
    driver.executeAsyncScript("setTimeout(arguments[0], 150)");
    driver.executeCdpCommand(
        "Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    patiently().until(ExpectedConditions.stalenessOf(map));
  }

  /** Leaves a picture in the folder that -Dpictures names, if it names one. */
  void picture(String name) throws IOException {
    String folder = System.getProperty("pictures");
    if (folder != null) {
      Files.write(
          Files.createDirectories(Path.of(folder)).resolve(name + ".png"),
          driver.getScreenshotAs(OutputType.BYTES));
    }
  }

  boolean fitsTheWidth() {
    return driver.executeScript("return document.documentElement.scrollWidth").equals(360L);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
