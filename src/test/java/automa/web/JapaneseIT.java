package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.RulesScreen;
import automa.model.Language;
import automa.view.Words;
import java.io.IOException;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Every screen, dialog and kind of form error, read for English. */
class JapaneseIT extends InABrowser {
  private static final Words WORDS = new Words(Language.JA);

  /** An author's code and paths are not words, and nor are units, a token's code or a command. */
  static void hasNoEnglish(Phone phone, String where) {
    Object text =
        phone
            .driver()
            .executeScript(
                """
        const page = document.body.cloneNode(true);
        page.querySelectorAll("pre, noscript, [lang=en], .why details > div, .path").forEach((each) => each.remove());
        const labels = [...page.querySelectorAll("[aria-label], [title]")].map((each) => `${each.ariaLabel ?? ""} ${each.title ?? ""}`);
        return [page.textContent, ...labels].join(" ");
        """);
    String words = String.valueOf(text).replaceAll("automa [a-z]+( --lan)?|DRL|Kung Fu Automa", "");
    assertThat(
            Pattern.compile("[A-Za-z]{3,}.{0,20}").matcher(words).results().map(MatchResult::group))
        .as(where)
        .isEmpty();
  }

  private static void press(String key) {
    quickly(Phone.lastLabelled(WORDS.say("page." + key)));
  }

  private static void quickly(By which) {
    phone
        .patiently()
        .until(
            page -> {
              phone.driver().executeScript("arguments[0].click()", page.findElement(which));
              return true;
            });
  }

  private static void reads(String css) throws IOException {
    phone.find(css);
    phone.picture("ja-" + System.nanoTime());
    hasNoEnglish(phone, css);
  }

  private static void readsAndCloses(String css) throws IOException {
    reads(css);
    phone
        .driver()
        .executeScript("document.querySelectorAll('dialog').forEach((box) => box.close())");
    phone.patiently().until(page -> page.findElements(By.tagName("dialog")).isEmpty());
  }

  private static void opens(String... keys) throws IOException {
    for (String key : keys) {
      press(key);
      readsAndCloses("dialog");
    }
  }

  /** Types each of these in a figure's form, in turn. */
  private static void slips(String... fieldsAndValues) throws IOException {
    for (int i = 0; i < fieldsAndValues.length; i += 2) {
      quickly(By.cssSelector("[data-key^='piece:']"));
      press("add-trait");
      phone.find("dialog .panel:last-child [name=name]").sendKeys("蹴り");
      WebElement input = phone.find("dialog " + fieldsAndValues[i]);
      input.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.BACK_SPACE, fieldsAndValues[i + 1]);
      press("save");
      assertThat(phone.find("dialog .error:not(:empty)").getText()).doesNotContain("\n");
      assertThat(phone.find("dialog [aria-invalid]").getDomProperty("value"))
          .isIn(fieldsAndValues[i + 1], "");
      readsAndCloses("dialog");
    }
  }

  @Test
  void noScreenDialogOrErrorHasEnglish() throws IOException {
    try (RulesScreen screen = RulesScreen.in(saves, null)) {
      phone.driver().get(screen.host().client().address());
      phone.press("Menu");
      phone.press("日本語");
      phone.patiently().until(page -> page.findElements(By.tagName("dialog")).isEmpty());
      reads("[data-key=new-game]");
      opens("add-figure", "add-neutral", "add-feature", "settings", "old-games", "menu");
      slips("[name=combat]", "あ", "[name=quality]", "９９", ".panel:last-child [name=chi]", "1");
      press("menu");
      press("phone");
      readsAndCloses("dialog p");
      press("blank-map");
      press("draw");
      press("tool.outline");
      reads(".map .chips");
      press("start");
      reads(".scene");
      assertThat(phone.driver().findElements(By.cssSelector(".map .chips")))
          .as("Draw is put away")
          .isEmpty();
      opens("real-dice", "log", "end-game");
      slips("[name=name]", "", "[name=wounds]", "-1");
      quickly(By.cssSelector("[data-id='successes:0:2']"));
      press("why");
      readsAndCloses(".why .said");
      press("instead");
      reads("dialog");
      press("wrong");
      readsAndCloses("dialog select");
      press("quick");
      press("kind.bruiser");
      reads(".scene");

      press("rules");
      reads("[data-rule]");
      quickly(By.cssSelector("[data-rule='Shoot'] .words"));
      quickly(By.cssSelector("dialog .words"));
      readsAndCloses("dialog pre");
      press("new-line");
      press("save");
      readsAndCloses("dialog [aria-invalid]");
      press("tab.numbers");
      phone.find("[data-key='value chiJump.chi']").sendKeys("あ", Keys.TAB);
      reads("#alert p");
      press("tab.effect");
      reads("#view h2");
    }
  }
}
