package automa.drools;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** Which build of the program this is. */
public final class Build {
  private static final Properties FACTS = new Properties();

  static {
    try (InputStream in = Build.class.getModule().getResourceAsStream("/automa/build.properties")) {
      FACTS.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Build() {}

  public static String version() {
    return FACTS.getProperty("version");
  }

  /** Differs for any two builds whose compiled rules might not fit each other. */
  static String identity() {
    return FACTS.getProperty("version") + " " + FACTS.getProperty("built");
  }
}
