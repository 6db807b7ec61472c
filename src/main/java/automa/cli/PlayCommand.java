package automa.cli;

import automa.app.Games;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.drools.Rulebook;
import automa.model.Refusal;
import automa.model.Table;
import automa.store.Watch;
import automa.web.Gate;
import automa.web.Lan;
import automa.web.Server;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "play",
    footer = {"  automa play", "  automa play scenarios/games/temple.yaml --lan"})
final class PlayCommand implements Callable<Integer> {
  private static final int USUAL_PORT = 8642;
  private static final int LAST_PORT = 65_535;

  @Parameters(arity = "0..1", paramLabel = "TABLE")
  private @Nullable Path file;

  @Option(names = "--port", paramLabel = "N")
  private int port = USUAL_PORT;

  @Mixin private SavesOption saves;

  @Option(names = "--no-browser")
  private boolean noBrowser;

  @Option(names = "--lan")
  private boolean lan;

  @Option(names = "--seed", paramLabel = "N")
  private long seed = new SplittableRandom().nextLong();

  @ParentCommand private Main main;

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > LAST_PORT) {
      throw Refusal.of("play.port", String.valueOf(port));
    }
    Watch edits = new Watch(() -> main.folder().layers());
    LiveRules rules = new LiveRules(main::folder, RuleCache.ofUser());
    Table table = file == null ? null : rules.automa().tables().readOne(file);
    try (Games games = new Games(rules, saves.folder())) {
      games.resumeLatest();
      Gate gate = lan ? Gate.withNewKey() : Gate.LOCAL;
      String host = lan ? "0.0.0.0" : Server.LOOPBACK;
      try (Server server = new Server(games, main.language(), gate, host, port)) {
        if (table != null) {
          games.start(table, seed);
        }
        announce(server, games);
        Rulebook.warmCompiler();
        follow(edits, rules, games);
      }
    } catch (IOException e) {
      throw saves.unusable(e);
    }
    return 0;
  }

  private void follow(Watch edits, LiveRules rules, Games games) throws InterruptedException {
    while (true) {
      edits.awaitChange();
      rules.reload(games.packs());
      rules.strays().forEach(stray -> main.tell(main.words().say(stray)));
      rules.mistakes().forEach(mistake -> main.tell(main.words().say(mistake)));
      main.say(rules.mistakes().isEmpty() ? "play.reloaded" : "page.rules-broken");
    }
  }

  private void announce(Server server, Games games) throws IOException {

    List<String> addresses =
        (lan ? Lan.hosts() : List.of(Server.LOOPBACK)).stream().map(server::address).toList();
    main.print(addresses.get(0));
    if (lan) {
      main.print(Main.printsBlocks() ? Lan.qrCode(addresses.get(0)) : List.of());
      main.say("play.code-on-page");
      addresses.stream().skip(1).forEach(other -> main.say("play.or", other));
    }
    games.troubles().forEach(trouble -> main.tell(main.words().say(trouble)));
    main.say("play.running", saves.folder().toString());
    if (!noBrowser) {
      try {
        Desktop.getDesktop()
            .browse(URI.create(server.address(Server.LOOPBACK) + (lan ? "&phone" : "")));
      } catch (IOException | UnsupportedOperationException | AWTError | LinkageError e) {
        main.say("play.no-browser");
      }
    }
  }
}
