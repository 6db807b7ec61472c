package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.model.Layout;
import automa.model.Objective;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Table;
import automa.space.Ground;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

class PageIT extends InABrowser {
  @Test
  void aGameIsSetUpAndPlayedForTwoTurns() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.press("Add a feature");
      phone.save("name", "Barrels");
      phone.press("Add a figure");
      phone.save("name", "Porter", "count", "2");
      phone.sees("Porter 2");
      phone.press("Keep for next time");
      phone.sees("Kept as Harbour Police");
      phone.press("Action!");
      Set<String> kinds = new HashSet<>();
      while (!phone.find(".status b").getText().equals("Turn 3")) {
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
      phone.sees("Undone: Turn 3 begins.");
      phone.press("Log of the game");
      phone.sees("Turn 2 begins.");
    }
  }

  @Test
  void aFightIsSettledByItsTwoDiceWithASwitchInBetween() throws IOException {
    try (Hosted host =
        Hosted.on(
            saves,
            """
      automa: {startingChi: 0, characters: [{name: Thug, combat: 2, actions: 1}]}
      player: {characters: [{name: Hero, combat: 2, traits: [{name: Sway, when: defend, combat: 1}]}]}
      distances: {Thug: {Hero: contact}}
      """)) {
      phone.driver().get(host.client().address());
      phone.tap("go");
      phone.click(phone.find("[data-die='0:6']"));
      phone.tap("switch");
      phone.click(phone.find("[data-die='1:3']"));
      phone.sees("Thug wins by 2. Hero: prone");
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

  @Test
  void tokensAndMovesAreDraggedByTouchAndThePageStaysStill() throws IOException {
    String table =
        """
      table: {width: 60, depth: 60}
      automa: {startingChi: 2, characters: [{name: Thug, at: [30, 50], actions: 1}]}
      player: {characters: [{name: Hero, at: [10, 10]}]}
      """;
    try (Hosted host = Hosted.on(saves, table)) {
      Supplier<Table> now = () -> host.games().snapshot().entry().state().table();
      phone.driver().get(host.client().address());
      phone.press("Whole table");
      phone.drag(new Point(10, 10), new Point(33.3, 49.5));
      assertThat(now.get().figure("Hero").at().distanceTo(new Point(30, 50)))
          .isBetween(2.499, 2.501);
      assertThat(phone.driver().executeScript("return scrollY")).isEqualTo(0L);

      phone.drag(now.get().figure("Hero").at(), new Point(30, 30));
      phone.sees("Are Hero and Thug within Long (18 cm)?");
      phone.tap("answer:1");
      phone.tap("go");
      phone.sees("Move 12 cm toward Hero");
      phone.drag(new Point(30, 38), new Point(40, 44));
      assertThat(now.get().figure("Thug").at().distanceTo(new Point(40, 44))).isLessThan(0.5);

      phone.press("Whole table");
      phone.press("Draw");
      phone.press("Rectangle");
      phone.drag(new Point(5, 5), new Point(20, 10));
      phone.click(phone.find(".map [data-terrain]"));
      phone.find(".map .selected[data-terrain]");
      phone.drag(new Point(10, 8), new Point(15, 18));
      assertThat(
              ((Layout.Mapped) now.get().layout())
                  .terrain()
                  .get(0)
                  .outline()
                  .get(0)
                  .distanceTo(new Point(10, 15)))
          .isLessThan(1);
      phone.press("Remove");
      phone.patiently().until(page -> ((Layout.Mapped) now.get().layout()).terrain().isEmpty());
      phone.sees("Your turn");

      phone.find("input[type=file]").sendKeys(Path.of("docs/page.png").toAbsolutePath().toString());
      assertThat(host.client().get(phone.find(".map image").getDomAttribute("href")).status())
          .isEqualTo(200);
      phone.press("Undo");
      phone.patiently().until(page -> page.findElements(By.cssSelector(".map image")).isEmpty());
    }
  }

  @Test
  void aBehaviourItsPointsAndAnObjectiveAreSetUpByTapping() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.press("Empty map");
      phone.find(".map");
      phone.press("Iron Ox");
      new Select(phone.find("dialog [name=behaviour]")).selectByVisibleText("Ghost");
      new Select(phone.find("dialog [name=personality]")).selectByVisibleText("shy");
      phone.save();
      phone.press("Objectives");
      phone.press("Add an objective");
      phone.click(phone.find("[data-objective='protect Madam Heron']"));
      phone.press("Action!");
      phone.sees("Place Door on the map");
      phone.press("Place Door");
      phone.touch(List.of(new Point(20, 60)));
      phone.press("Action!");
      phone.press("I scored");
      Table table = host.games().snapshot().entry().state().table();
      assertThat(((Point) table.automa().memory().get("door")).distanceTo(new Point(20, 60)))
          .isLessThan(0.5);
      assertThat(table.figure("Iron Ox").memory()).containsEntry("personality", "shy");
      assertThat(table.mission().objectives())
          .containsExactly(new Objective("protect", "Madam Heron"));
    }
  }

  @Test
  void theReadyGamesShowModesAimsLeashesAndCones() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.press("Night in the temple");
      phone.press("Close");
      phone.tap("successes:0:2");
      phone.find(".map .aim");
      phone.press("I used a talisman");
      phone.tap("before");
      phone.sees("It is frightened");
      phone.press("I hit a ghost");
      phone.press("Magistrate");
      phone.tap("before");
      phone.sees("It goes back to its nest");
      phone.driver().get(host.client().address() + "#setup");
      phone.press("Raid on the pawnshop");
      phone.press("Close");
      phone.find(".map .cone");
      assertThat(phone.driver().findElements(By.cssSelector(".map .ring"))).hasSize(3);
      phone.press("Whole table");
      assertThat(phone.find(".map svg").getText()).contains("patrol", "★");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Teahouse", "Street market", "Dockside warehouse", "Empty map"})
  void theSampleGangsTakeTheirPlacesAtEachLocation(String location) throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.press(location);
      phone.press("Action!");
      phone.find(".scene");
      phone.find(".map [data-name='Hatchet 4']");
      assertThat(phone.fitsTheWidth()).isTrue();
      Table table = host.games().snapshot().entry().state().table();
      assertThat(table.pieces().map(Piece::at))
          .doesNotHaveDuplicates()
          .allMatch(at -> Ground.of((Layout.Mapped) table.layout()).fits(at, 1.25));
    }
  }
}
