package automa.drools;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.Hosted;
import automa.facts.AgendaGroup;
import automa.model.Refusal;
import automa.model.RuleSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kie.api.runtime.KieSession;

/** Compiling only what an edit can have changed gives what compiling everything does. */
class CompilingEditsTest {
  /**
   * The ways of writing each part of each file. Those that follow the first break others' needs
   * too.
   */
  private static final List<List<List<String>>> WAYS =
      List.of(
          List.of(
              List.of("", "salience 5", "enabled false"),
              List.of(
                  "import java.time.Duration;",
                  "import java.time.*;",
                  "import java.time.Duration",
                  ""),
              List.of(
                  "function int base() { return 1; }",
                  "function int base() { return 2; }",
                  "function int base() { return 3; };",
                  "function int base() { return nothing; }"),
              List.of(
                  "declare Note n : int end",
                  "declare Note n : int = 4 end",
                  "declare Note n : long end",
                  ""),
              List.of(
                  "rule \"Notes\" when then insert(new Note(twice())); end",
                  "rule \"Notes\" when then insert(new Note(9)); insert(new Note()); end",
                  ""),
              List.of(
                  "rule \"Parent\" when $n : Integer(this > 1) then insert(\"parent \" + $n); end",
                  "rule \"Parent\" when $n : Integer(this > base()) then end")),
          List.of(
              List.of(
                  "function int twice() { return 2 * base(); }",
                  "function int twice() { return base() + base() + 1; }"),
              List.of(
                  "function boolean big(Object o) { return o instanceof Note && ((Note) o).getN() > 1; }",
                  "function boolean big(Object o) { return true; }"),
              List.of(
                  "query large(Integer n) n := Integer(this > 2) end",
                  "query large(Integer n) n := Integer(this > twice()) end"),
              List.of(
                  "rule \"Reads\" when Note($n : n) then insert(\"note \" + $n); end",
                  "rule \"Reads\" salience 9 when not Note() then insert(\"none\"); end",
                  ""),
              List.of(
                  "rule \"Child\" extends \"Parent\" when then insert(\"child \" + $n); end",
                  "",
                  "rule \"Parent\" when then end")),
          List.of(
              List.of(
                  "rule \"Weighs\" when $o : Object() eval(!($o instanceof String) && big($o)) then insert(\"big\"); end",
                  ""),
              List.of(
                  "rule \"Asks\" when large($n;) then insert(\"large \" + $n); end",
                  "rule \"Asks\" when large($n;) then insert(\"huge \" + $n); end"),
              List.of(
                  "rule \"Times\" when then insert(\"\" + Duration.ofDays(1)); end",
                  "rule \"Times\" when then insert(\"\" + base()); end",
                  "// gone")));

  @TempDir Path folder;
  private final List<String> compiled = new ArrayList<>();

  @Test
  void anySeriesOfEditsGivesWhatCompilingEverythingDoes() {
    SplittableRandom random = new SplittableRandom(3);
    int[][] chosen = WAYS.stream().map(file -> new int[file.size()]).toArray(int[][]::new);
    Set<Object> results = new HashSet<>();
    for (int edit = 0; edit < Integer.getInteger("edits", 24); edit++) {
      int file = random.nextInt(chosen.length);
      int part = random.nextInt(chosen[file].length);
      int was = chosen[file][part];
      int ways = WAYS.get(file).get(part).size();
      chosen[file][part] = (was + 1 + random.nextInt(ways - 1)) % ways;
      List<RuleSet.Drl> files = files(chosen);
      Object whole = fire(files, () -> everything(files));
      assertThat(fire(files, () -> edited(files))).as(files.toString()).isEqualTo(whole);
      results.add(whole);
      chosen[file][part] = whole.equals("refused") ? was : chosen[file][part];
    }
    assertThat(results).contains("refused").hasSizeGreaterThan(6);
  }

  @Test
  void anEditCompilesOnlyWhatNeedsIt() {
    int[][] chosen = WAYS.stream().map(file -> new int[file.size()]).toArray(int[][]::new);
    edited(files(chosen));
    chosen[2][2] = 1;
    edited(files(chosen));
    assertThat(compiled).containsExactly("Times");
    chosen[1][3] = 1;
    edited(files(chosen));
    assertThat(compiled).containsExactly("Notes", "Reads", "Weighs");
    edited(
        files(chosen).stream().map(file -> file.saying("// A comment.\n" + file.text())).toList());
    assertThat(compiled).isEmpty();
  }

  private CompiledRules edited(List<RuleSet.Drl> files) {
    compiled.clear();
    return CompiledRules.of(
        files,
        new RuleCache(folder),
        some -> {
          RuleText.in(some).forEach(rule -> compiled.add(rule.name()));
          return compile(some);
        });
  }

  private static Map<String, byte[]> compile(List<RuleSet.Drl> files) {
    return DrlCompiler.compile(
        files, errors -> errors.stream().map(CompileError::explain).toList());
  }

  private static CompiledRules everything(List<RuleSet.Drl> files) {
    Batch batch = new Batch(compile(files));
    Map<String, Batch> all = new HashMap<>(Map.of("Note", batch));
    batch.models().stream()
        .flatMap(
            model ->
                Stream.concat(
                    model.getRules().stream().map(rule -> rule.getName()),
                    model.getQueries().stream().map(query -> query.getName())))
        .forEach(name -> all.put(name, batch));
    return new CompiledRules(all, all);
  }

  private static List<RuleSet.Drl> files(int[][] chosen) {
    return IntStream.range(0, chosen.length)
        .mapToObj(
            file ->
                new RuleSet.Drl(
                    file + ".drl",
                    IntStream.range(0, chosen[file].length)
                        .mapToObj(part -> WAYS.get(file).get(part).get(chosen[file][part]) + "\n")
                        .collect(joining()),
                    ""))
        .toList();
  }

  /** What the rules insert, in the order that they do. */
  private static Object fire(List<RuleSet.Drl> files, Supplier<CompiledRules> rules) {
    try {
      KieSession session =
          rules
              .get()
              .base(RuleBases.names(files, AgendaGroup.STEP, rule -> true))
              .rules
              .newKieSession();
      IntStream.range(0, 6).forEach(session::insert);
      new BareFiring(Fixtures.SHIPPED.rules())
          .facts(Fixtures.table(Hosted.ALLEY), "Boss")
          .matching()
          .during(session::fireAllRules);
      return session.getFactHandles(String.class::isInstance).stream()
          .sorted(Comparator.comparingLong(fact -> fact.getId()))
          .map(session::getObject)
          .toList();
    } catch (Refusal refusal) {
      return "refused";
    }
  }
}
