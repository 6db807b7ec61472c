package automa.cli;

import static java.util.Objects.requireNonNullElse;

import automa.model.Mistake;
import automa.model.Refusal;
import automa.store.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The folder that play and ask share. */
final class SavesOption {
  @Option(names = "--saves", paramLabel = "DIR")
  private @Nullable Path given;

  boolean given() {
    return given != null;
  }

  Path folder() {
    String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return given != null ? given : Path.of(home, ".automa", "saves");
  }

  Refusal unusable(IOException e) {
    return new Refusal(Mistake.of("saves.unusable", folder().toString(), TextFile.cause(e)), e);
  }
}
