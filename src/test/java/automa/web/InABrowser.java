package automa.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.logging.LogType;

/** One browser for a class of tests, none of which may make a script fail. */
abstract class InABrowser {
  static Phone phone;
  @TempDir Path saves;

  @BeforeAll
  static void open() {
    phone = Phone.open();
  }

  @AfterAll
  static void close() {
    if (phone != null) {
      phone.close();
    }
  }

  @AfterEach
  void noScriptFailed() {
    phone.driver().get("about:blank");
    assertThat(phone.driver().manage().logs().get(LogType.BROWSER))
        .allMatch(entry -> entry.getMessage().contains("Failed to load resource"));
  }
}
