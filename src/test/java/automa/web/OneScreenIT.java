package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games at 360 by 740, counting the screens that need no scrolling. */
class OneScreenIT extends InABrowser {
  /** The switches that change a fight's sums answer nothing, and nor do targets out of reach. */
  private static final String OVERFLOW =
      """
      const answers = ".order, .question, [data-die], .row:not([data-row=switch], [data-row=kind], [data-row=by-eye], .scene:has(.fight) [data-row=loser]) button";
      const boxes = [...document.querySelector(".scene").querySelectorAll(answers)].filter((each) => !each.closest("details")).map((each) => each.getBoundingClientRect());
      return Math.round(Math.max(0, ...boxes.map((box) => box.bottom + scrollY)) - innerHeight);
      """;

  @ParameterizedTest
  @CsvSource({"teahouse, theft, en", "none, revenge, ja"})
  void nineScreensInTenHoldTheOrderAndItsAnswers(String location, String plot, String language)
      throws IOException {
    String table =
        Fixtures.run(
                "new", "--seed", "3", "--plot", plot, "--location", location, "--lang", language)
            .out();
    try (Hosted host = Hosted.on(saves, table)) {
      phone.driver().get(host.client().address());
      phone.driver().executeScript("localStorage.setItem('lang', arguments[0])", language);
      phone.driver().navigate().refresh();
      phone.click(phone.find("dialog button"));
      Player player = new Player(phone, new SplittableRandom(1));
      List<String> tooLong = new ArrayList<>();
      int screens = 0;
      for (; !player.kind().equals("over"); screens++) {
        long over = (Long) phone.driver().executeScript(OVERFLOW);
        String name = "%s-%03d-%s".formatted(plot, screens, player.kind());
        if (over > 0) {
          tooLong.add(name + " by " + over);
        }
        if (screens % 7 == 0 || over > 0) {
          phone.picture(name);
        }
        if (language.equals("ja")) {
          JapaneseIT.hasNoEnglish(phone, name);
        }
        player.tapOn();
      }
      phone.picture(plot + "-over");
      System.out.printf(
          "%s at %s: %d of %d screens scroll: %s%n",
          plot, location, tooLong.size(), screens, tooLong);
      assertThat(screens).isGreaterThan(50);
      assertThat(tooLong).hasSizeLessThanOrEqualTo(screens / 10);
    }
  }
}
