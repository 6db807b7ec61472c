package automa;

import automa.app.Games;
import automa.app.LiveRules;
import automa.drools.RuleCache;
import automa.model.Language;
import automa.store.RulesFolder;
import automa.web.Gate;
import automa.web.Server;
import java.io.IOException;
import java.nio.file.Path;

/** A server in this process, on a free loopback port. */
public record Hosted(Games games, Server server, Client client) implements AutoCloseable {
  public static final LiveRules SHIPPED =
      new LiveRules(() -> new RulesFolder(Path.of("rules")), RuleCache.ofUser());
  public static final String ALLEY =
      """
      name: Alley
      automa:
        startingChi: 4
        characters:
          - {name: Boss, rank: protagonist, traits: [{name: Iron Shirt, when: defend}]}
          - {name: Thug, count: 2}
      player:
        characters: [{name: Hero, rank: protagonist}, {name: Cook}]
      """;

  /** With no table it resumes the latest game. */
  public static Hosted on(Path saves, String table) throws IOException {
    return on(saves, table, Gate.LOCAL, SHIPPED);
  }

  public static Hosted on(Path saves, String table, Gate gate, LiveRules rules) throws IOException {
    Games games = new Games(rules, saves);
    games.resumeLatest();
    if (table != null) {
      games.start(rules.automa().tables().read(table, "table.yaml").get(0).table(), 7);
    }
    Server server = new Server(games, Language.EN, gate, Server.LOOPBACK, 0);
    return new Hosted(games, server, new Client(server.address(Server.LOOPBACK)));
  }

  @Override
  public void close() throws IOException {
    server.close();
    games.close();
  }
}
