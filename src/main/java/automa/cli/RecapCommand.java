package automa.cli;

import automa.app.Automa;
import automa.model.Refusal;
import automa.store.SavedGame;
import automa.store.SavesFolder;
import java.io.IOException;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "recap",
    footer = {"  automa recap --out recap.html", "  automa recap 3 --out third.html"})
final class RecapCommand implements Runnable {
  @Parameters(arity = "0..1", paramLabel = "N")
  private @Nullable Integer number;

  @Mixin private SavesOption saves;

  @Mixin OutOption out;

  @ParentCommand private Main main;

  @Override
  public void run() {
    Automa automa = main.automa();
    Refusal none = Refusal.of("usage.no-save", saves.folder().toString());
    if (!Files.isDirectory(saves.folder())) {
      throw none;
    }
    try (SavesFolder folder = new SavesFolder(saves.folder());
        SavedGame game =
            (number == null ? folder.latest() : folder.open(number)).orElseThrow(() -> none)) {
      main.print(automa.recap(game, main.language()).html(main.language(), main.words()).strip());
    } catch (IOException e) {
      throw saves.unusable(e);
    }
  }
}
