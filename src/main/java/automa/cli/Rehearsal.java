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
    Rulebook.rehearse();
    for (String sample :
        List.of(
            "tables/teahouse.yaml",
            "tables/yokocho.yaml",
            "locations/teahouse.yaml",
            "games/temple.yaml")) {
      TextFile.write(Path.of("table.yaml"), Shipped.text("scenarios/" + sample));
      for (String command :
          List.of(
              "decide table.yaml",
              "decide --json --roll --lang ja table.yaml",
              "test table.yaml")) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Main.run(nowhere, nowhere, command.split(" "));
      }
    }
  }
}
