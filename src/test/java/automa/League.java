package automa;

import automa.app.Automa;
import automa.drools.RuleCache;
import automa.engine.Need;
import automa.engine.Planner;
import automa.engine.SelfPlay;
import automa.model.Side;
import automa.model.Table;
import automa.store.RulesFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The rival minds, the sets of fight numbers and the tables that the harder opponents are held to.
 */
public final class League {
  public static final Path FOLDER = Path.of("src/test/resources/league");
  public static final List<String> RIVALS =
      List.of("patient", "rusher", "skirmisher", "hunter", "exploiter");

  /**
   * Ours; dear effects with no penalty for being outnumbered; and cheap ones with large modifiers.
   */
  public static final Map<String, Map<String, Object>> NUMBERS =
      new TreeMap<>(
          Map.of(
              "shipped", Map.of(),
              "dear",
                  Map.of(
                      "pushedPrice",
                      2,
                      "pronePrice",
                      3,
                      "disarmedPrice",
                      4,
                      "woundedPrice",
                      4,
                      "outPrice",
                      4,
                      "outnumberedPenalty",
                      0),
              "deadly",
                  Map.of(
                      "pronePrice",
                      1,
                      "woundedPrice",
                      2,
                      "outPrice",
                      2,
                      "outnumberedPenalty",
                      2,
                      "powerfulPenalty",
                      2,
                      "aimedPenalty",
                      2,
                      "protagonistWounds",
                      2,
                      "proneBonus",
                      1)));

  private static final Automa AUTOMA =
      new Automa(new RulesFolder(Path.of("rules"), FOLDER).read(), RuleCache.ofUser());
  private static final Map<String, Planner> PLANNERS = new ConcurrentHashMap<>();
  private static final int TURNS = 30;

  private League() {}

  /** One game on a mirrored table. The empty mind is the plain flow, and no winner is a draw. */
  public static Optional<Side> play(
      String mind, String rival, Map<String, Object> settings, boolean walled, long seed) {
    Table table =
        MirroredTables.table(
            4 * seed + seed % 2 + (walled ? 2 : 0),
            mind.isEmpty() ? new String[0] : new String[] {mind});
    Planner planner = PLANNERS.computeIfAbsent(rival, name -> AUTOMA.against(List.of(name)));
    return new SelfPlay(planner, TURNS)
        .play(table.withMission(table.mission().withSettings(settings)), seed / 2, now -> {})
        .map(Need.GameOver::winner);
  }
}
