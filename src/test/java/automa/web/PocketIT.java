package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.PocketPlayer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PocketIT extends InABrowser {
  @Test
  void theMenuMakesAFileThatPlaysWithAndWithoutScript() throws IOException {
    Path file = saves.resolve("pocket.html");
    try (Hosted host = Hosted.on(saves.resolve("saves"), PocketPlayer.GANG)) {
      phone.driver().get(host.client().address());
      phone.press("Menu");
      phone.press("Open on a phone");
      phone.sees("automa play --lan");
      phone.press("Close");
      phone.press("Menu");
      phone.press("Pocket file");
      Fixtures.write(
          file, host.client().get(phone.labelled("Download it").getDomAttribute("href")).text());
    }
    new PocketPlayer(phone.driver(), file).playWithScript();
    LegibilityIT.accessible(phone, "the pocket file");
    assertThat(phone.fitsTheWidth()).isTrue();
    try (Phone preview = Phone.withoutScript()) {
      new PocketPlayer(preview.driver(), file).playWithoutScript();
    }
  }
}
