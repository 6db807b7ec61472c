package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.app.Games;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Point;
import automa.model.Trait;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;

/** Fingers, servers and cameras that misbehave. */
class MishapsIT extends InABrowser {
  private static final String MAPPED =
      """
      table: {width: 60, depth: 60}
      automa: {startingChi: 2, characters: [{name: Thug, at: [30, 50]}]}
      player: {characters: [{name: Hero, at: [10, 10]}]}
      """;

  private static int revision(Hosted host) {
    return host.games().snapshot().entry().revision();
  }

  @Test
  void aDoubleTapCountsOnceOnEveryKindOfButton() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.doubleTap(phone.labelled("Chi strikes"));
      phone.doubleTap(phone.labelled("Add a figure"));
      phone.find("dialog [name=name]").sendKeys("Porter ×2");
      phone.doubleTap(phone.labelled("Save"));
      phone.sees("Porter 2");
      assertThat(phone.driver().findElements(By.tagName("dialog"))).isEmpty();
      phone.doubleTap(phone.labelled("Action!"));
      phone.sees("How many successes?");
      assertThat(host.games().folder().games()).hasSize(1);
      assertThat(host.games().packs()).containsExactly("variants/chi-strikes");
      for (String css :
          List.of(
              "[data-id='successes:0:2']",
              "[data-id^=answer]",
              "[data-key=chi-down]",
              "[data-key=undo]",
              "[data-id=done]",
              "[data-id^=roll]")) {
        int before = revision(host);
        phone.doubleTap(phone.find(css));
        phone.patiently().until(page -> revision(host) > before);
        assertThat(revision(host)).as(css).isEqualTo(before + 1);
      }
    }
  }

  @Test
  void aTapOutlastsAServerThatStopsAndComesBack() throws IOException {
    int port;
    try (Hosted host = Hosted.on(saves, MAPPED)) {
      port = URI.create(host.client().address()).getPort();
      phone.driver().get(host.client().address());
      phone.sees("How many successes?");
    }
    phone.click(phone.find("[data-id='successes:0:1']"));
    phone.sees("The program is not answering");
    try (Games games = new Games(Hosted.SHIPPED, saves)) {
      games.resumeLatest();
      try (Server again = new Server(games, Language.EN, Gate.LOCAL, Server.LOOPBACK, port)) {
        phone.sees("Move 12 cm toward Hero");
        assertThat(phone.driver().getCurrentUrl()).startsWith(again.address(Server.LOOPBACK));
        assertThat(phone.find("#waiting").isDisplayed()).isFalse();
      }
    }
  }

  @Test
  void theKeyOfTheFirstAddressServesAWholeTurn() throws IOException {
    try (Hosted host = Hosted.on(saves, null, Gate.withNewKey(), Hosted.SHIPPED)) {
      phone.driver().get(host.client().address());
      phone.press("Action!");
      phone.sees("How many successes?");
      phone.driver().get(host.client().address().replaceFirst("\\?.*", ""));
      phone.tap("successes:0:0");
      phone.tap("done");
      phone.tap("end-turn");
      phone.sees("Turn 2");
    }
  }

  @Test
  void aMistakeIsMarkedWhereItIsTypedAndTheDraftOutlastsAReload() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.press("Add a figure");
      phone.find("dialog [name=name]").sendKeys("iron ox");
      phone.press("Save");
      phone.find("dialog [name=name][aria-invalid]").sendKeys(" Junior");
      phone.save();
      phone.driver().navigate().refresh();
      phone.sees("iron ox Junior");
      phone.find("[name=startingChi]").sendKeys("x");
      phone.press("Action!");
      phone.find("[name=startingChi][aria-invalid]");
      assertThat(host.games().folder().games()).isEmpty();
    }
  }

  @Test
  void aFigureThatArrivesInMidGameIsPlacedByATap() throws IOException {
    try (Hosted host = Hosted.on(saves, MAPPED)) {
      phone.driver().get(host.client().address());
      phone.press("Add a figure");
      phone.save("name", "Aunt ×2");
      phone.sees("Tap where Aunt 1 stands");
      phone.touch(List.of(new Point(24, 44)));
      phone.sees("Tap where Aunt 2 stands");
      phone.touch(List.of(new Point(36, 44)));
      phone.patiently().until(page -> page.findElements(By.cssSelector(".map .notice")).isEmpty());
      assertThat(
              host.games().snapshot().table().figure("Aunt 2").at().distanceTo(new Point(36, 44)))
          .isLessThan(0.5);
    }
  }

  @Test
  void aCameraPhotoIsTurnedUprightAndMadeSmallOrRefusedInWords(@TempDir Path folder)
      throws IOException {
    Path sideways = Files.write(folder.resolve("sideways.jpg"), turnedByItsTag(jpeg(6000, 4000)));
    Path unknown = Fixtures.write(folder.resolve("photo.heic"), "\0\0\0\u0018ftypheic");
    try (Hosted host = Hosted.on(saves, MAPPED)) {
      phone.driver().get(host.client().address());
      phone.press("Draw");
      phone.find("input[type=file]").sendKeys(unknown.toString());
      phone.sees("Save the photo as a JPEG or PNG");
      phone.find("input[type=file]").sendKeys(sideways.toString());
      String id = phone.find(".map image").getDomAttribute("href").replaceFirst(".*/", "");
      BufferedImage kept =
          ImageIO.read(new ByteArrayInputStream(host.games().folder().picture(id).orElseThrow()));
      assertThat(List.of(kept.getWidth(), kept.getHeight())).containsExactly(1067, 1600);
    }
  }

  @Test
  void aBrowserThatBlocksSiteDataPlaysEvenWithAKey() throws IOException {
    try (Hosted host = Hosted.on(saves, null, Gate.withNewKey(), Hosted.SHIPPED);
        Phone blocking = Phone.blockingSiteData()) {
      blocking.driver().get(host.client().address());
      blocking.press("Action!");
      blocking.tap("successes:0:0");
      blocking.press("Menu");
      blocking.press("日本語");
      blocking.patiently().until(page -> page.findElement(By.cssSelector("html[lang=ja]")));
      assertThat(blocking.driver().manage().getCookies()).isEmpty();
    }
  }

  @Test
  void choicesMadeBeforeAnyAnswerAllCount() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.sees("Chi strikes");
      // While this lock is held, the server answers nothing.
      synchronized (host.games()) {
        List.of("Chi strikes", "Master", "Teahouse", "Street market", "Teahouse")
            .forEach(phone::press);
      }
      phone.press("Action!");
      phone.sees("How many successes?");
      assertThat(host.games().packs()).containsOnly("variants/chi-strikes", "variants/master");
      assertThat(host.client().game().at("/table/table/width").asInt()).isEqualTo(60);
    }
  }

  @Test
  void aTraitWithNoNameIsMarkedUntilItIsNamedOrTakenAway() throws IOException {
    try (Hosted host = Hosted.on(saves, MAPPED)) {
      phone.driver().get(host.client().address());
      phone.click(phone.find("[data-key='piece:Thug']"));
      phone.press("Add a trait");
      phone.find("dialog .panel [name=combat]").sendKeys("1");
      phone.press("Add a trait");
      phone.press("Save");
      phone.sees("Give this trait a name");
      assertThat(phone.fitsTheWidth()).isTrue();
      phone.find("dialog .panel [name=name][aria-invalid]").sendKeys("Kick");
      phone.press("Take this trait away");
      phone.save();
      assertThat(host.games().snapshot().table().figure("Thug").traits())
          .extracting(trait -> trait.name() + trait.get(Trait.COMBAT))
          .containsExactly("Kick1");
    }
  }

  @Test
  void threeSecondsOfLagLoseNoTapAndRepeatNone() throws IOException {
    try (Hosted host = Hosted.on(saves, MAPPED)) {
      phone.driver().get(host.client().address());
      WebElement roll = phone.find("[data-id='successes:0:1']");
      ChromiumNetworkConditions lag = new ChromiumNetworkConditions();
      lag.setLatency(Duration.ofSeconds(3));
      phone.driver().setNetworkConditions(lag);
      try {
        phone.click(roll);
        phone.click(roll);
        phone.sees("Move 12 cm toward Hero");
        phone.tap("done");
        phone.sees("Your turn");
        assertThat(revision(host)).isEqualTo(3);
        assertThat(phone.find("#alert").getText()).isEmpty();
      } finally {
        phone.driver().deleteNetworkConditions();
      }
    }
  }

  @Test
  void theScreenIsKeptOnInAGameWithOrWithoutAWakeLock() throws IOException {
    try (Hosted host = Hosted.on(saves, MAPPED)) {
      phone.driver().get(host.client().address() + "#setup");
      phone
          .driver()
          .executeScript(
              "navigator.wakeLock.request = async () => (window.held = {released: false, release() { this.released = true; }})");
      phone.press("Game");
      until("window.held?.released === false");
      phone.press("Set-up");
      until("window.held.released");
      phone
          .driver()
          .executeScript(
              """
          delete Navigator.prototype.wakeLock;
          const play = HTMLMediaElement.prototype.play;
          HTMLMediaElement.prototype.play = function () { return play.call(window.film = this); };
          """);
      phone.press("Game");
      until("window.film?.played.length > 0 && !window.film.paused");
      phone.press("Set-up");
      until("window.film.paused");
    }
  }

  private static void until(String test) {
    phone.patiently().until(page -> phone.driver().executeScript("return Boolean(" + test + ")"));
  }

  @Test
  void aThinWallIsOutlinedThoughItsKindIsChangedOnTheWay() throws IOException {
    try (Hosted host = Hosted.on(saves, MAPPED)) {
      phone.driver().get(host.client().address());
      List.of("Whole table", "Draw", "Outline").forEach(phone::press);
      Stream.of(new Point(20, 30), new Point(62, 30), new Point(62, 31))
          .forEach(corner -> phone.touch(List.of(corner)));
      phone.press("gap");
      phone.touch(List.of(new Point(20, 31)));
      phone.press("Finish");
      phone.find(".map .gap");
      assertThat(
              ((Layout.Mapped) host.games().snapshot().table().layout()).terrain().get(0).outline())
          .hasSize(4)
          .allMatch(corner -> corner.x() <= 60);
    }
  }

  private static byte[] jpeg(int width, int height) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY), "jpg", bytes);
    return bytes.toByteArray();
  }

  /** Puts in an Exif block whose one tag, the orientation, is 6: a quarter turn. */
  private static byte[] turnedByItsTag(byte[] jpeg) {
    byte[] exif =
        HexFormat.of()
            .parseHex("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000");
    return ByteBuffer.allocate(jpeg.length + exif.length)
        .put(jpeg, 0, 2)
        .put(exif)
        .put(jpeg, 2, jpeg.length - 2)
        .array();
  }
}
