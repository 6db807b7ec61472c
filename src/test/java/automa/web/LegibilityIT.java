package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.print.PageSize;
import org.openqa.selenium.print.PrintOptions;

/** Whether the screens, the map and the card can be read. */
class LegibilityIT extends InABrowser {
  @Test
  void everyScreenPassesAnAccessibilityCheckInBothThemes() throws IOException {
    try (Hosted host = Hosted.on(saves, null)) {
      phone.driver().get(host.client().address());
      phone.press("Teahouse");
      check(".map");
      phone.press("Madam Heron");
      check("dialog");
      phone.press("Close");
      phone.press("Action!");
      check(".scene[data-kind=dice]");
      phone.tap("successes:0:1");
      check(".scene[data-kind=order]");
      phone.press("Quick ask");
      phone.sees("What kind of enemy");
      check(".billing");
      host.games().start(Fixtures.table(Hosted.ALLEY), 1);
      phone.press("Game");
      phone.tap("successes:0:1");
      check(".scene[data-kind=question]");
      phone.tap("answer:0");
      check(".fight");
      phone.tap("result:nothing");
      check(".scene[data-kind=player]");
      phone.press("Menu");
      phone.press("Earlier games");
      check("dialog li");
    }
  }

  static void accessible(Phone phone, String what) {
    assertThat(
            new AxeBuilder()
                    .setLegacyMode()
                    .disableIframeTesting()
                    .withTags(List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa"))
                    .analyze(phone.driver())
                    .getViolations()
                    .stream()
                    .map(rule -> rule.getId() + " " + rule.getNodes().get(0).getHtml()))
        .as(what)
        .isEmpty();
  }

  private static void check(String shown) {
    phone.find(shown);
    for (String theme : List.of("dark", "light")) {
      phone.driver().executeScript("document.documentElement.dataset.theme = arguments[0]", theme);
      accessible(phone, shown + " " + theme);
    }
    phone.driver().executeScript("document.documentElement.style.fontSize = '200%'");
    assertThat(phone.fitsTheWidth()).as(shown + " in large text").isTrue();
    phone.driver().executeScript("document.documentElement.style.fontSize = ''");
  }

  @Test
  void inACrowdEachTokenHasItsCodeAndNoLabelCoversAnything() throws IOException {
    IntFunction<String> gang =
        side ->
            IntStream.range(0, 8)
                .mapToObj(
                    i ->
                        "{name: %s %d, wounds: %d, at: [%s, %s]}"
                            .formatted(
                                side == 0 ? "Hatchet" : "Constable",
                                i + 1,
                                i % 2,
                                40 + 2.5 * (i % 4),
                                40 + 5 * (i / 4) + 2.5 * side))
                .collect(Collectors.joining(", "));
    try (Hosted host =
        Hosted.on(
            saves,
            "table: {width: 90, depth: 90}\nautoma: {startingChi: 0, characters: ["
                + gang.apply(0)
                + "]}\nplayer: {characters: ["
                + gang.apply(1)
                + "]}")) {
      phone.driver().get(host.client().address());
      phone.find("[data-disc][transform]");
      assertThat(phone.driver().findElements(By.cssSelector(".map [data-disc]")))
          .hasSize(16)
          .allMatch(token -> token.getRect().getWidth() >= 20)
          .extracting(WebElement::getText)
          .doesNotHaveDuplicates();
      assertThat(
              phone
                  .driver()
                  .executeScript(
                      """
          const boxes = (css) => [...document.querySelectorAll(css)].filter((each) => each.style.visibility !== "hidden").map((each) => each.getBoundingClientRect());
          const labels = boxes("[data-label]");
          const covers = (a, b) => a !== b && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
          return [labels.length > 0, labels.some((label) => [...labels, ...boxes("[data-disc] circle")].some((other) => covers(label, other)))];
          """))
          .isEqualTo(List.of(true, false));
    }
  }

  /** A plot's rules take it on to the second side. */
  @ParameterizedTest
  @ValueSource(
      strings = {"", "scenarios/games/raid.yaml", "scenarios/games/temple.yaml", "--house"})
  void theCardPrintsOnOneSheet(String with) throws IOException {
    List<String> more =
        with.isEmpty()
            ? List.of()
            : with.equals("--house")
                ? List.of(with, "src/test/resources/formats/1/release/cookbook")
                : List.of(with);
    for (String language : List.of("en", "ja")) {
      String card =
          Fixtures.run(
                  Stream.concat(Stream.of("card", "--lang", language), more.stream()).toArray())
              .out();
      assertThat(card).contains("<li").doesNotContain("$", "orders.");
      phone
          .driver()
          .get(Fixtures.write(saves.resolve(language + ".html"), card).toUri().toString());
      for (PageSize size : List.of(new PageSize(29.7, 21), new PageSize(27.94, 21.59))) {
        PrintOptions sheet = new PrintOptions();
        sheet.setPageSize(size);
        String pdf =
            new String(
                Base64.getDecoder().decode(phone.driver().print(sheet).getContent()),
                StandardCharsets.ISO_8859_1);
        assertThat(Pattern.compile("/Type /Page\\b").matcher(pdf).results())
            .as(language)
            .hasSizeBetween(1, with.endsWith(".yaml") ? 2 : 1);
      }
    }
  }
}
