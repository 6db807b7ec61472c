package automa.rulebook;

import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.Order;
import automa.model.RuleSet;
import automa.words.Mistake;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A rule set, ready to have questions put to it. Safe to share between threads. */
public final class Rulebook {
  private final RuleSet rules;
  private final RuleCache cache;

  private final List<RuleBases> loaded = new CopyOnWriteArrayList<>();
  private final Map<Set<String>, Probes> probes = new ConcurrentHashMap<>();

  /**
   * The packs that one session needs.
   *
   * @param used all that the table uses, which are compiled together
   * @param on those of them that count for the character in question
   */
  public record Packs(Set<String> used, Set<String> on) {}

  /** Nothing is compiled until it is needed. */
  public Rulebook(RuleSet rules, RuleCache cache) {
    this.rules = rules;
    this.cache = cache;
  }

  /** Runs the compiler in the background for nothing, so that the first edit is quick. */
  public void warmCompiler() {
    List<String> texts = files(Set.of()).stream().map(RuleSet.Drl::text).toList();
    Thread thread =
        new Thread(
            () -> IntStream.range(0, 2).forEach(unused -> DrlCompiler.attempt(texts)), "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  /** Compiles the rules with these packs now, and refuses them if they are wrong. */
  public void prepare(Set<String> packs) {
    bases(packs);
  }

  /** Compiles all that any table can need. */
  public void fillCache() throws IOException {
    probes(Set.of());
    probes(rules.packs().keySet());
    Files.writeString(cache.folder().resolve(HeadStart.FILE), HeadStart.bet(files(Set.of())));
  }

  public RuleSet rules() {
    return rules;
  }

  /** A mistake at this rule's file and line. Its name is the message's {0}. */
  public Mistake blame(String rule, String key, Object... values) {
    return new RuleIndex(rules.files()).blame(rule, key, values);
  }

  /** Whether any rule of these packs, or of none, is in this group. */
  public boolean hasRules(AgendaGroup group, Set<String> packs) {
    return bases(packs).hasRules(group, packs);
  }

  /** An order that is not allowed counts as never given, so the next line has its turn. */
  public Answer put(
      AgendaGroup group, Packs packs, Facts facts, List<?> more, Predicate<Order.Draft> allowed) {
    return bases(packs.used()).put(group, packs.on(), facts, more, allowed);
  }

  /** The rules that had their turn before an order was given, and why each gave none. */
  public List<Miss> misses(
      AgendaGroup group, Packs packs, Facts facts, Predicate<Order.Draft> allowed) {
    return probes(packs.used()).misses(group, packs.on(), facts, allowed);
  }

  private Probes probes(Set<String> packs) {
    return probes.computeIfAbsent(
        bases(packs).packs(), taken -> new Probes(rules, files(taken), cache));
  }

  private RuleBases bases(Set<String> packs) {
    for (RuleBases bases : loaded) {
      if (bases.packs().containsAll(packs)) {
        return bases;
      }
    }
    return load(packs);
  }

  /** The rules with every pack serve any table, so they are taken if they need no compiling. */
  private synchronized RuleBases load(Set<String> packs) {
    if (loaded.stream().noneMatch(bases -> bases.packs().containsAll(packs))) {
      Set<String> every = rules.packs().keySet();
      Optional<CompiledRules> whole = packs.isEmpty() ? Optional.empty() : cache.load(files(every));
      Set<String> taken = whole.isPresent() ? every : packs;
      List<RuleSet.Drl> files = files(taken);
      loaded.add(
          new RuleBases(
              rules,
              taken,
              files,
              whole.orElseGet(() -> cache.load(files, DrlCompiler::compile)),
              UnaryOperator.identity()));
    }
    return bases(packs);
  }

  private List<RuleSet.Drl> files(Set<String> packs) {
    return rules.files().stream()
        .filter(file -> file.pack().isEmpty() || packs.contains(file.pack()))
        .toList();
  }
}
