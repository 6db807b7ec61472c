package automa.bench;

import automa.Fixtures;
import automa.Plots;
import automa.app.Automa;
import automa.engine.GameState;
import automa.engine.Need;
import automa.engine.Planner;
import automa.engine.SelfPlay;
import automa.model.Pack;
import automa.model.Side;
import automa.model.Table;
import automa.store.Locations;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** How the plots play when the rules run both gangs. */
final class PlotTrials {
  /** The plots were tuned on seeds below 1,000. */
  private static final long FIRST_SEED = Long.getLong("seed", 100_000);

  private static final int TABLES = Integer.getInteger("tables", 200);
  private static final int GAMES_A_TABLE = Integer.getInteger("games", 4);
  private static final int TURNS = 30;
  private static final Automa AUTOMA = Fixtures.SHIPPED;
  private static final List<String> PLOTS = AUTOMA.rules().names(Pack.Kind.PLOTS);

  private PlotTrials() {}

  /** Locations and gangs are rolled, and the sides take each role equally often. */
  static void balance() {
    Planner both = AUTOMA.against(List.of());
    Planner brawler = AUTOMA.against(List.of(), false);
    for (String plot :
        PLOTS.stream().filter(name -> name.matches(System.getProperty("plots", ".*"))).toList()) {
      List<Table> tables =
          IntStream.range(0, TABLES)
              .parallel()
              .mapToObj(
                  i ->
                      Plots.deal(
                          FIRST_SEED + i,
                          plot,
                          null,
                          System.getProperty("complication", "none"),
                          i % 2 == 0 ? "automa" : "player"))
              .toList();
      List<Game> played = play(both, tables);
      List<Game> against = play(brawler, tables);
      System.out.printf(
          "%-9s attacker %3.0f%%, on the plot %3.0f%%, %.1f turns; against a brawler: attacking %3.0f%%, defending %3.0f%%%n",
          plot,
          share(played, game -> game.winner != null, game -> game.winner == game.attacker),
          share(played, game -> true, game -> game.onThePlot),
          played.stream().mapToInt(game -> game.turns).average().orElseThrow(),
          share(against, game -> game.attacker == Side.AUTOMA, game -> game.winner == Side.AUTOMA),
          share(against, game -> game.attacker == Side.PLAYER, game -> game.winner == Side.AUTOMA));
    }
  }

  /** Master against the plain flow, both playing the plot, in each role equally often. */
  static void master() {
    for (String plot : PLOTS) {
      List<Table> tables =
          IntStream.range(0, TABLES)
              .mapToObj(
                  i ->
                      Plots.deal(
                          FIRST_SEED + i, plot, null, "none", i % 2 == 0 ? "automa" : "player"))
              .map(table -> table.withMission(table.mission().withVariants(List.of("master"))))
              .toList();
      List<Game> played = play(AUTOMA.against(List.of()), tables);
      System.out.printf(
          "%-9s master wins %3.0f%% attacking, %3.0f%% defending%n",
          plot,
          share(played, game -> game.attacker == Side.AUTOMA, game -> game.winner == Side.AUTOMA),
          share(played, game -> game.attacker == Side.PLAYER, game -> game.winner == Side.AUTOMA));
    }
  }

  /** Every plot, location, complication and role. */
  static void soak() {
    Planner planner = AUTOMA.against(List.of());
    int games = Integer.getInteger("games", 20);
    List<String[]> all = new ArrayList<>();
    for (String plot : PLOTS) {
      for (String location : new Locations(AUTOMA.rules()).names()) {
        for (String complication :
            Stream.concat(Stream.of("none"), AUTOMA.rules().names(Pack.Kind.COMPLICATIONS).stream())
                .toList()) {
          Stream.of("automa", "player")
              .forEach(attacker -> all.add(new String[] {plot, location, complication, attacker}));
        }
      }
    }
    IntStream.range(0, all.size())
        .parallel()
        .forEach(
            i -> {
              String[] parts = all.get(i);
              Table table = Plots.deal(FIRST_SEED + i, parts[0], parts[1], parts[2], parts[3]);
              LongStream.range(0, games)
                  .forEach(game -> Plots.playSoundly(planner, table, FIRST_SEED + 100L * i + game));
            });
    System.out.printf(
        "%d settings, %d games each: no rule failed, no game stalled, no base was illegal%n",
        all.size(), games);
  }

  static void deals() {
    LongStream.range(FIRST_SEED, FIRST_SEED + 1000)
        .parallel()
        .forEach(seed -> Plots.checkOpening(Plots.deal(seed, null, null, null, null)));
    System.out.println(
        "1000 deals: every piece legal, every goal in reach, no opponents within Long");
  }

  private record Game(Side attacker, Side winner, boolean onThePlot, int turns) {}

  private static List<Game> play(Planner planner, List<Table> tables) {
    return IntStream.range(0, tables.size() * GAMES_A_TABLE)
        .parallel()
        .mapToObj(
            i -> {
              Table table = tables.get(i / GAMES_A_TABLE);
              GameState[] last = new GameState[1];
              Side winner =
                  new SelfPlay(planner, TURNS)
                      .play(table, FIRST_SEED * 1000 + i, now -> last[0] = now.state())
                      .map(Need.GameOver::winner)
                      .orElse(null);
              return new Game(
                  table.mission().attacker(),
                  winner,
                  winner != null && !last[0].table().gang(winner.other()).isSpent(),
                  last[0].turn().number());
            })
        .toList();
  }

  private static double share(List<Game> games, Predicate<Game> among, Predicate<Game> counted) {
    return 100.0
        * games.stream().filter(among.and(counted)).count()
        / games.stream().filter(among).count();
  }
}
