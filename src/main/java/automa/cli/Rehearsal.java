package automa.cli;

import automa.drools.HeadStart;
import automa.drools.RuleCache;
import automa.drools.Rulebook;
import automa.store.Shipped;
import automa.store.TextFile;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/**
 * Run by the launcher, in an empty folder, to learn which classes a start loads. Those go into its
 * class-data archive.
 */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) {
    ClassArchive.dropIfUnfit();
    HeadStart.take(RuleCache.ofUser());
    // Every start loads all of an ahead-of-time cache, so that is made without the compiler.
    if (!List.of(args).contains("--no-compiler")) {
      Rulebook.rehearse();
    }
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    for (String sample :
        List.of("tables/teahouse", "tables/yokocho", "locations/teahouse", "games/temple")) {
      TextFile.write(Path.of("table.yaml"), Shipped.text("scenarios/" + sample + ".yaml"));
      for (String command : List.of("decide", "decide --json --roll --lang ja", "test")) {
        Main.run(nowhere, nowhere, (command + " table.yaml").split(" "));
      }
    }
  }
}
