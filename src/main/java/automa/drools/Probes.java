package automa.drools;

import static java.util.Objects.requireNonNull;

import automa.facts.Actor;
import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.Named;
import automa.facts.Order;
import automa.facts.Placed;
import automa.facts.Rules.Miss;
import automa.model.Mistake;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Settings;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds out why rules did not match, which Drools does not say. Beside each rule go probes, one for
 * each of its conditions, that match when all the conditions before that one hold.
 */
public final class Probes {
  private static final Pattern PATH = Pattern.compile("(?<![\\w.$])[$a-z]\\w*(?:\\.\\w+)*");
  private static final String PROBE = "?probe ";

  private static final Set<String> GROUPS = Set.of(AgendaGroup.STEP.id(), AgendaGroup.DEFEND.id());
  private static final int MOST_SHOWN = 4;
  private static final ThreadLocal<Map<String, List<List<Object>>>> REACHED = new ThreadLocal<>();

  private final RuleSet rules;

  /** By a name that does not change with other rules, so that those need not be compiled again. */
  private final Map<String, Probe> probes = new LinkedHashMap<>();

  private final RuleBases compiled;

  private record Probe(String name, RuleText rule, Condition condition) {}

  Probes(RuleSet rules, List<RuleSet.Drl> files, RuleCache cache) {
    this.rules = rules;
    RuleBases probed;
    try {
      probed = compile(files, cache, true);
    } catch (Refusal unusualSyntax) {
      probed = compile(files, cache, false);
    }
    compiled = probed;
  }

  private RuleBases compile(List<RuleSet.Drl> plain, RuleCache cache, boolean finely) {
    probes.clear();
    List<RuleText> all = RuleText.in(plain);
    List<RuleSet.Drl> files = new ArrayList<>(plain);
    files.replaceAll(file -> file.saying(file.text() + probesFor(file, all, finely)));
    Function<List<CompileError>, List<Mistake>> first = errors -> List.of(errors.get(0).explain());
    CompiledRules classes =
        CompiledRules.of(files, cache, some -> DrlCompiler.compile(some, first));
    UnaryOperator<String> owner =
        name -> probes.containsKey(name) ? probes.get(name).rule().name() : name;
    return new RuleBases(rules, Set.of(), files, classes, owner);
  }

  private String probesFor(RuleSet.Drl file, List<RuleText> all, boolean finely) {
    StringBuilder drl = new StringBuilder();
    for (RuleText rule : RuleText.in(List.of(file))) {
      if (rule.enabled() && GROUPS.contains(rule.group())) {
        int count = 0;
        for (Condition condition : Condition.of(rule.lineage(all), finely)) {
          String name = PROBE + RuleCache.key(rule.name()) + " " + count++;
          String values = String.join(", ", condition.variables());
          drl.append("\nrule \"%s\" agenda-group \"%s\"".formatted(name, rule.group()))
              .append(" salience " + rule.salience() + " dialect \"java\" enabled true\n")
              .append("when\n" + condition.before() + "\nthen\n" + Probes.class.getName())
              .append(".reached(\"%s\", new Object[] {%s});\nend\n".formatted(name, values));
          probes.put(name, new Probe(name, rule, condition));
        }
      }
    }
    return drl.toString();
  }

  /** Public because the compiled probes call it. */
  public static void reached(String probe, Object[] values) {
    requireNonNull(REACHED.get())
        .computeIfAbsent(probe, unused -> new ArrayList<>())
        .add(Arrays.asList(values));
  }

  List<Miss> misses(
      AgendaGroup group, Set<String> on, Facts facts, Predicate<Order.Draft> allowed) {
    Map<String, List<List<Object>>> reached = new HashMap<>();
    REACHED.set(reached);
    try {
      compiled.put(group, on, facts, List.of(), allowed);
    } finally {
      REACHED.remove();
    }
    Map<String, Probe> furthest = new LinkedHashMap<>();
    for (Probe probe : probes.values()) {
      if (reached.containsKey(probe.name())) {
        furthest.put(probe.rule().name(), probe);
      }
    }
    return furthest.values().stream()
        .sorted(Comparator.comparingInt(probe -> -probe.rule().salience()))
        .map(probe -> miss(probe, requireNonNull(reached.get(probe.name()))))
        .filter(miss -> !miss.condition().isEmpty())
        .toList();
  }

  private static Miss miss(Probe probe, List<List<Object>> matches) {
    List<Phrase> saw =
        matches.stream()
            .sorted(Comparator.comparingDouble(Probes::remoteness).thenComparing(String::valueOf))
            .flatMap(values -> seen(probe.condition(), values).stream())
            .distinct()
            .toList();
    List<Phrase> shown = new ArrayList<>(saw.subList(0, Math.min(MOST_SHOWN, saw.size())));
    if (saw.size() > MOST_SHOWN) {
      shown.add(Phrase.of("why.more", saw.size() - MOST_SHOWN));
    }
    return new Miss(probe.rule(), probe.condition().shown(), shown);
  }

  private static Optional<Phrase> seen(Condition condition, List<Object> values) {
    Map<String, Object> variables = new HashMap<>();
    List<String> names = condition.variables();
    IntStream.range(0, names.size()).forEach(i -> variables.put(names.get(i), values.get(i)));
    Object subject = variables.get(condition.subject());
    List<Phrase> parts =
        PATH.matcher(CompileError.withoutTexts(condition.test()))
            .results()
            .flatMap(path -> follow(path.group(), subject, variables).stream())
            .distinct()
            .toList();
    // A test that names nothing in quotes, such as sees($foe), is most often about the place.
    if (parts.isEmpty() && subject instanceof Placed && !condition.test().contains("\"")) {
      parts = follow("distance", subject, variables).stream().toList();
    }
    if (subject instanceof Named named) {
      return Optional.of(Phrase.of(parts.isEmpty() ? "{0}" : "why.of", named.name(), parts));
    }
    return parts.isEmpty() ? Optional.empty() : Optional.of(Phrase.of("{0}", parts));
  }

  /** Follows a path such as $me.range for as long as it names properties. */
  private static Optional<Phrase> follow(
      String path, @Nullable Object subject, Map<String, Object> variables) {
    List<String> steps = List.of(path.split("\\.", -1));
    int taken = variables.containsKey(steps.get(0)) ? 1 : 0;
    Object value = taken == 1 ? variables.get(steps.get(0)) : subject;
    try {
      for (; value != null && taken < steps.size(); taken++) {
        value = property(value, steps.get(taken));
      }
    } catch (ReflectiveOperationException notAProperty) {
      // What has been reached so far is still worth showing.
    }
    boolean justAName = variables.containsKey(path) && value instanceof Named;
    if (taken == 0 || justAName || value instanceof Actor || value instanceof Settings) {
      return Optional.empty();
    }
    String followed = String.join(".", steps.subList(0, taken));
    return Optional.of(Phrase.of("why.value", followed, Facts.plain(value)));
  }

  /** The types that rules declare have getters; ours do not. */
  private static Object property(Object owner, String name) throws ReflectiveOperationException {
    if (owner instanceof Collection<?> several && name.equals("size")) {
      return several.size();
    }
    for (Method method : owner.getClass().getMethods()) {
      if (method.getParameterCount() == 0
          && Stream.of("", "get", "is")
              .anyMatch(start -> method.getName().equalsIgnoreCase(start + name))) {
        return method.invoke(owner);
      }
    }
    throw new NoSuchMethodException(name);
  }

  /** The nearest candidates come closest to matching, so they are the ones worth showing. */
  private static double remoteness(List<Object> values) {
    return !values.isEmpty() && values.get(0) instanceof Placed placed
        ? placed.distance().span().least()
        : 0;
  }
}
