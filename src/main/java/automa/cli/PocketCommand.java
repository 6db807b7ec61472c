package automa.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.app.Automa;
import automa.model.Units;
import automa.store.TextFile;
import automa.tools.pocket.Pocket;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "pocket",
    footer = {
      "  automa pocket --out pocket.html",
      "  automa pocket scenarios/tables/teahouse.yaml --out hatchets.html"
    })
final class PocketCommand implements Runnable {
  @Parameters(arity = "0..1", paramLabel = "TABLE")
  private @Nullable Path file;

  @Option(names = "--out", paramLabel = "FILE")
  private Path out = Path.of("pocket.html");

  @Option(names = "--units", paramLabel = "cm|in")
  private Units units = Units.CM;

  @ParentCommand private Main main;

  @Override
  public void run() {
    Automa automa = main.automa();
    Pocket pocket =
        automa.pocket(file == null ? null : automa.tables().readOne(file), main.language(), units);
    OutOption.check(out, Stream.ofNullable(file).toList());
    String html = pocket.html(main.language(), main.progressBar(pocket.size())::advance);
    pocket.leftOut().forEach(main::tell);
    TextFile.write(out, html);
    main.print(main.words().say("pocket.made", out.toString(), html.getBytes(UTF_8).length / 1000));
  }
}
