package automa.rulebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import automa.facts.AgendaGroup;
import automa.model.RuleSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Loads the built-in rules on another core while the first reads files, on the bet that those files
 * turn out to be the built-in rules. A lost bet has still started Drools.
 */
public final class HeadStart {
  /**
   * The built-in file with the key of the rules that have no pack, then the rules of each group
   * that is soon fired, and last their source.
   */
  static final String FILE = "head-start";

  private static final List<AgendaGroup> FIRST_FIRED =
      List.of(
          AgendaGroup.ORDER,
          AgendaGroup.LEADER,
          AgendaGroup.DICE,
          AgendaGroup.STEP,
          AgendaGroup.TARGET,
          AgendaGroup.ATTACK);

  private static final Map<String, CompiledRules> LOADED = new ConcurrentHashMap<>();

  private HeadStart() {}

  public static void take(RuleCache cache) {
    RuleCache.builtIn(FILE)
        .map(bet -> new String(bet, UTF_8).split("\n", 3))
        .ifPresent(
            bet -> {
              CompiledRules rules =
                  LOADED.computeIfAbsent(
                      bet[2], unused -> new CompiledRules(cache.read(bet[0]).orElseThrow()));
              RuleBases.startDrools();
              Stream.of(bet[1].split("\\|"))
                  .forEach(group -> rules.base(List.of(group.split("\t"))));
            });
  }

  static String bet(List<RuleSet.Drl> files) {
    String groups =
        FIRST_FIRED.stream()
            .map(group -> String.join("\t", RuleBases.names(files, group, rule -> true)))
            .collect(joining("|"));
    return RuleCache.key(files) + "\n" + groups + "\n" + RuleCache.source(files);
  }

  /** These rules, if they are the ones bet on. Unlike get, compute waits while they load. */
  static Optional<CompiledRules> loaded(List<RuleSet.Drl> files) {
    return Optional.ofNullable(LOADED.compute(RuleCache.source(files), (unused, rules) -> rules));
  }
}
