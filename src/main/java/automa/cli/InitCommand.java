package automa.cli;

import automa.store.Starter;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "init",
    footer = {"  automa init my-games"})
final class InitCommand implements Runnable {
  @Parameters(arity = "0..1", paramLabel = "DIR")
  private Path folder = Path.of("");

  @Option(names = "--all")
  private boolean all;

  @ParentCommand private Main main;

  @Override
  public void run() {
    Map<Path, Boolean> files = Starter.write(folder, all);
    int written = Collections.frequency(files.values(), true);
    Path mine = folder.resolve("house-rules").resolve("mine.drl");
    main.print(main.words().say("init.done", written, files.size() - written));
    main.print(main.words().say("init.next", mine.toString()));
  }
}
