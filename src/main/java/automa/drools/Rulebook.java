package automa.drools;

import automa.facts.AgendaGroup;
import automa.facts.Done;
import automa.facts.Facts;
import automa.facts.Order;
import automa.facts.RuleOutput;
import automa.facts.Rules;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules, run by Drools. */
public final class Rulebook implements Rules {
  private static final int WARM_UPS = 6;
  private static final Set<String> CALLS_TO_FRIENDS = Set.of("orders.rally", "calling");

  private final RuleSet rules;
  private final RuleCache cache;

  private final List<RuleBases> loaded = new CopyOnWriteArrayList<>();
  private final Set<String> checked = ConcurrentHashMap.newKeySet();
  private final Map<String, Boolean> calling = new ConcurrentHashMap<>();
  private volatile @Nullable List<RuleText> texts;
  private Map.@Nullable Entry<Set<String>, Refusal> refused;
  private final Map<Set<String>, Probes> probes = new ConcurrentHashMap<>();

  /** Nothing is compiled until it is needed. */
  public Rulebook(RuleSet rules, RuleCache cache) {
    this.rules = rules;
    this.cache = cache;
  }

  /** Compiles a rule of the usual sort and drops it, so that the compiler is loaded. */
  public static void rehearse() {
    String rule =
        """
        rule "Rehearsal" salience 1 when
            Settings($n : whole("n"))
            $me : Actor(actionsLeft > $n, !inMelee, rank == Rank.EXTRA, hasTrait("a") || prone)
            not Done(verb in ("move", "use"))
            List(size >= 2) from collect(Friend(touches($me)))
            $foe : Opponent(distance.within("short"), walk.within($me.move), $me.sees(this))
        then
            double most = Math.min(1, $me.lengthOf($me.move()));
            orders.move($foe).upTo(most).because("a", $foe);
        end
        """;
    DrlCompiler.compile(List.of(new RuleSet.Drl("", rule, "")));
  }

  /** Runs the compiler in the background for nothing, so that the first edit is quick. */
  public static void warmCompiler() {
    Runnable work = () -> IntStream.range(0, WARM_UPS).forEach(unused -> rehearse());
    Thread thread = new Thread(work, "warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  /** Compiles the rules with these packs now, and refuses them if they are wrong. */
  public void prepare(Set<String> packs) {
    bases(packs);
  }

  /**
   * Compiles all that any table can need, in a batch for each pack, so that a table loads only its
   * own.
   */
  public void fillCache() throws IOException {
    List<RuleSet.Drl> first = HeadStart.soonNeeded(files(Set.of()));
    CompiledRules.of(first, cache, DrlCompiler::compile);
    List<Set<String>> choices = new ArrayList<>(List.of(Set.of()));
    rules.packs().keySet().forEach(pack -> choices.add(Set.of(pack)));
    choices.add(rules.packs().keySet());
    choices.forEach(this::compile);
    choices.forEach(packs -> new Probes(rules, files(packs), cache));
    DrlFile.read().forEach(file -> cache.writeParts(file.text(), file.parts()));
    Files.writeString(cache.folder().resolve(HeadStart.FILE), HeadStart.plan(first));
  }

  @Override
  public List<RuleText> texts() {
    List<RuleText> known = texts;
    if (known == null) {
      known = RuleText.in(rules.files()).stream().filter(RuleText::enabled).toList();
      texts = known;
    }
    return known;
  }

  @Override
  public boolean callsFriends(String rule) {
    Predicate<RuleText> calls = text -> text.calls().anyMatch(CALLS_TO_FRIENDS::contains);
    return calling.computeIfAbsent(
        rule, name -> texts().stream().filter(text -> text.name().equals(name)).anyMatch(calls));
  }

  @Override
  public boolean looksFor(Done step, Set<String> packs) {
    return Stream.of(step, new Done(step.verb(), step.target(), false))
        .anyMatch(each -> bases(packs).mayMatch(each, packs));
  }

  @Override
  public RuleSet rules() {
    return rules;
  }

  @Override
  public Mistake blame(String rule, String key, Object... values) {
    return RuleText.blame(texts(), rule, key, values);
  }

  @Override
  public boolean hasRules(AgendaGroup group, Set<String> packs) {
    return bases(packs).hasRules(group, packs);
  }

  @Override
  public RuleOutput put(
      AgendaGroup group, Packs packs, Facts facts, List<?> more, Predicate<Order.Draft> allowed) {
    return bases(packs.used()).put(group, packs.on(), facts, more, allowed);
  }

  @Override
  public List<Miss> misses(
      AgendaGroup group, Packs packs, Facts facts, Predicate<Order.Draft> allowed) {
    Set<String> used = bases(packs.used()).packs;
    Probes probed = probes.computeIfAbsent(used, all -> new Probes(rules, files(all), cache));
    return probed.misses(group, packs.on(), facts, allowed);
  }

  /** A pack that these rules lack is simply off. */
  private RuleBases bases(Set<String> packs) {
    for (RuleBases bases : loaded) {
      if (bases.packs.containsAll(packs) && checked.containsAll(packs)) {
        return bases;
      }
    }
    return load(packs.stream().filter(rules.packs()::containsKey).collect(Collectors.toSet()));
  }

  private synchronized RuleBases load(Set<String> packs) {
    if (refused != null && refused.getKey().equals(packs)) {
      throw refused.getValue();
    }
    List<Mistake> mistakes = new ArrayList<>();
    List<RuleSet.Drl> unchecked =
        files(packs).stream().filter(file -> !checked.contains(file.pack())).toList();
    unchecked.forEach(file -> mistakes.addAll(new RuleCheck(rules, file).mistakes()));
    RuleBases bases =
        loaded.stream().filter(each -> each.packs.containsAll(packs)).findFirst().orElse(null);
    try {
      bases = bases != null ? bases : compile(packs);
    } catch (Refusal refusal) {
      // Where the reader has named a file's mistake, the compiler's errors only follow from it.
      Set<String> named = new HashSet<>();
      for (RuleSet.Drl file : unchecked) {
        boolean faulty = DrlFile.of(file.text()).all(DrlFile.Kind.MISTAKE).findAny().isPresent();
        if (faulty && PastedText.in(file).isEmpty()) {
          named.add(file.path());
        }
      }
      Predicate<Mistake> unended = each -> each.cause().key().matches("rules.(no-end|open-text)");
      mistakes.removeIf(unended.and(each -> !named.contains(each.file())));
      refusal.mistakes().stream()
          .filter(each -> !named.contains(each.file()) && (named.isEmpty() || each.line() > 0))
          .forEach(mistakes::add);
    }
    if (bases == null || !mistakes.isEmpty()) {
      refused = Map.entry(packs, new Refusal(mistakes));
      throw refused.getValue();
    }
    checked.add("");
    checked.addAll(packs);
    if (!loaded.contains(bases)) {
      loaded.add(bases);
    }
    return bases;
  }

  private RuleBases compile(Set<String> packs) {
    List<RuleSet.Drl> files = files(packs);
    CompiledRules compiled = CompiledRules.of(files, cache, DrlCompiler::compile);
    return new RuleBases(rules, packs, files, compiled, UnaryOperator.identity());
  }

  private List<RuleSet.Drl> files(Set<String> packs) {
    return rules.files().stream()
        .filter(file -> file.pack().isEmpty() || packs.contains(file.pack()))
        .toList();
  }
}
