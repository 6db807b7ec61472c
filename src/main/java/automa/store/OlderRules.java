package automa.store;

import automa.model.RuleSet;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Brings a rules folder of an older format up to date as it is read. */
final class OlderRules {
  /** The program or the player did this work before these formats, so an older folder lacks it. */
  private static final Map<Integer, List<String>> ADDED_IN =
      new TreeMap<>(
          Map.of(
              2,
                  List.of(
                      "fight/leaving-melee.drl",
                      "fight/modifiers.drl",
                      "fight/results.drl",
                      "fight/worth.drl",
                      "turn/call.drl",
                      "turn/flight.drl",
                      "turn/game-end.drl",
                      "turn/new-turn.drl",
                      "turn/rough-ground.drl"),
              3,
                  List.of(
                      "turn/carrying.drl",
                      "turn/deployment.drl",
                      "turn/threat.drl",
                      "turn/wounds.drl")));

  private OlderRules() {}

  static List<RuleSet.Drl> lacking(Path folder, int format) {
    return ADDED_IN.entrySet().stream()
        .filter(added -> added.getKey() > format)
        .flatMap(added -> added.getValue().stream())
        .filter(name -> !Files.exists(folder.resolve(name)))
        .map(name -> new RuleSet.Drl("rules/" + name, Shipped.text("rules/" + name), ""))
        .toList();
  }

  /**
   * Format 1 had no orders for a reaction or a test of morale, so its rules gave reminders instead.
   * Lines keep their numbers.
   */
  static String updated(String rules, int format) {
    String reacting =
        rules.contains("allowReaction")
            ? rules
            : rules.replaceAll("remind(?=\\( *\"player-may-react\")", "allowReaction().because");
    return format > 1 || rules.contains("testMorale")
        ? reacting
        : reacting.replaceAll("remind(?=\\( *\"morale-(protagonist|half)\")", "testMorale");
  }
}
