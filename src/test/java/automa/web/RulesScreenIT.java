package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.RulesScreen;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;

class RulesScreenIT extends InABrowser {
  private static void choose(String name, String value) {
    new Select(phone.find("dialog select[name='" + name + "']")).selectByValue(value);
  }

  private static void check(String what) {
    LegibilityIT.accessible(phone, what);
    assertThat(phone.fitsTheWidth()).as(what).isTrue();
  }

  @Test
  void aWrongOrderIsKeptAndThenMendedWithANewLine() throws IOException {
    try (RulesScreen screen =
        RulesScreen.in(
            saves,
            """
        automa: {startingChi: 0, characters: [{name: Gunman, range: long, actions: 1}]}
        player: {characters: [{name: Hero}]}
        distances: {Gunman: {Hero: 5}}
        """)) {
      phone.driver().get(screen.host().client().address());
      phone.tap("go");
      phone.press("Not that…");
      phone.press("That was wrong");
      choose("verb", "move-away");
      phone.press("Keep as a test");
      phone.sees("Kept as a test");
      phone.press("Rules");
      phone.sees("0 pass, 1 fails");
      check("the flow");

      phone.press("Add a line");
      choose("add-when", "shooter");
      choose("add-which", "within");
      choose("step", "move-away");
      phone.press("Save");
      phone.find("[name=name][aria-invalid]");
      check("a new line");
      phone.save("name", "<b>Back \"off\"");
      phone.sees("1 passes, 0 fail");
      phone.press("<b>Back");
      phone.sees("orders.moveAwayFrom($target)");
      phone.press("Close");
      phone.press("Effect");
      phone.sees("directly away from Hero");
      check("the effect");

      phone.press("Numbers");
      phone
          .find("[data-key='value chiJump.chi']")
          .sendKeys(Keys.END, Keys.BACK_SPACE, "x", Keys.TAB);
      phone.sees("Nothing was changed");
      phone.click(phone.find("[data-key='confirm move']"));
      phone.sees("Confirmed: Move");
      check("the numbers");
      phone.driver().navigate().refresh();
      phone.sees("Confirmed: Move");
      phone.press("Undo");
      phone.sees("Added: <b>Back");
      phone.press("Game");
      phone.sees("directly away from Hero");
      assertThat(screen.files())
          .containsOnlyKeys("b-back-off.drl", "messages/en.yaml", "messages/ja.yaml");
    }
  }

  @Test
  void aNewStateHasOneDurationAndACorrectionTakesANewAnswer() throws IOException {
    try (RulesScreen screen =
        RulesScreen.in(
            saves,
            """
        automa: {startingChi: 0, characters: [{name: Gunman, range: long, actions: 1}]}
        player: {characters: [{name: Hero}]}
        distances: {Gunman: {Hero: 5}}
        """)) {
      phone.driver().get(screen.host().client().address());
      phone.tap("go");
      phone.press("Not that…");
      phone.press("That was wrong");
      choose("verb", "wait");
      phone.press("Keep as a test");
      phone.sees("Kept as a test");
      screen.change(
          RulesScreen.line(
              "Lurk", "Shoot", "none", "wait", "question|'question': 'Hidden?', 'lasts': 'game'"));
      phone.press("Rules");
      phone.sees("0 pass, 1 fails");
      phone.press("Effect");
      phone.sees("Answer as the table was then");
      check("a correction's question");
      phone.press("Yes");
      phone.sees("1 passes, 0 fail");

      phone.press("Flow");
      phone.press("Add a line");
      choose("add-when", "no-state");
      choose("add-then", "becomes");
      for (String blank : List.of("no-state-0", "becomes-0")) {
        new Select(phone.find("dialog select[name='" + blank + "']"))
            .selectByVisibleText("a new one…");
      }
      phone.driver().findElements(By.name("state")).forEach(field -> field.sendKeys("Dizzy"));
      choose("lasts", "3");
      assertThat(phone.driver().findElements(By.name("lasts")))
          .extracting(select -> select.getDomProperty("value"))
          .containsExactly("3", "3");
      phone.driver().navigate().refresh();
      assertThat(phone.find("dialog [name=state]").getDomProperty("value")).isEqualTo("Dizzy");
    }
  }
}
