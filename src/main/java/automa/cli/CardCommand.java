package automa.cli;

import static java.util.Objects.requireNonNullElse;

import automa.app.Automa;
import automa.model.Table;
import automa.model.Units;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "card",
    footer = {"  automa card --units in --out card.html"})
final class CardCommand implements Runnable {
  @Option(names = "--units", paramLabel = "cm|in")
  private @Nullable Units units;

  @Parameters(arity = "0..1", paramLabel = "TABLE")
  private @Nullable Path file;

  @Mixin OutOption out;

  @ParentCommand private Main main;

  @Override
  public void run() {
    Automa automa = main.automa();
    Table table = file == null ? null : automa.tables().readOne(file);
    Units shown = requireNonNullElse(units, table == null ? Units.CM : table.units());
    main.print(
        automa.card(main.language(), shown, table == null ? Set.of() : table.packs()).strip());
  }
}
