package automa.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import automa.Fixtures;
import automa.app.Automa;
import automa.engine.Request;
import automa.model.Language;
import automa.model.Refusal;
import automa.store.RulesFolder;
import automa.view.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule here runs away for the character that has its name, and for no other. */
class DeadlineTest {
  private static final String HELPERS =
      """
      import java.util.stream.*;
      function long ways(int n) { return n < 2 ? 1 : ways(n - 1) + ways(n - 2); }
      function int deeper(int n) { return deeper(n + 1) + 1; }
      function long stubborn() { try { return ways(70); } catch (Throwable any) { return 0; } }
      function long deep(Actor me, String name) { return me.name().equals(name) ? deeper(0) : 0; }
      function List numbers(Actor me) { return List.of((long) deeper(me.actionsLeft())); }
      query bottomless(Actor $a) Opponent(deeper($a.actionsLeft()) > wounds) end
      rule "Innocent" salience 3000 when Actor() then end
      """;
  private static final Map<String, String> RULES = new LinkedHashMap<>();
  private static Automa automa;

  static {
    RULES.put("Recursion", "then ways(70);");
    RULES.put("Caught", "eval(stubborn() < $me.actionsLeft()) then");
    RULES.put("Stream", "then new java.util.Random(1).ints().sum();");
    RULES.put("Parallel", "then Stream.generate(Math::random).parallel().count();");
    RULES.put("Sleep", "then Thread.sleep(Long.MAX_VALUE);");
    RULES.put("Regex", "then \"a\".repeat(60).matches(\"(.*a){30}b\");");
    RULES.put("Eval", "eval(ways(70) > $me.actionsLeft()) then");
    RULES.put("Alone", "Actor(deep(this, \"Alone\") > 0) then");
    RULES.put("Join", "Opponent(deeper($me.actionsLeft()) > wounds) then");
    RULES.put("From", "Long() from numbers($me) then");
    RULES.put("Sum", "accumulate($foe : Opponent(); $all : sum($foe.wounds() + deeper(0))) then");
    RULES.put("Query", "bottomless($me;) then");
  }

  @BeforeAll
  static void compile(@TempDir Path house) {
    StringBuilder drl = new StringBuilder(HELPERS);
    RULES.forEach(
        (name, rest) ->
            drl.append(
                "rule \"%s\" salience 2000 when $me : Actor(name == \"%1$s\") %s\nend\n"
                    .formatted(name, rest)));
    Fixtures.write(house.resolve("mine.drl"), drl.toString());
    automa =
        new Automa(new RulesFolder(Path.of("rules"), house).read(), RuleCache.ofUser())
            .compiled(Set.of());
    decide("Thug");
  }

  @AfterEach
  void allowTheUsualTime() {
    Deadline.ofThisThread().allow(Duration.ofSeconds(5));
  }

  private static List<String> decide(String character) {
    String table =
        """
        automa: {startingChi: 0, characters: [{name: %s, actions: 1}]}
        player: {characters: [{name: Hero}]}
        distances: {%1$s: {Hero: contact}}
        """;
    return Fixtures.steps(
        automa.decide(Fixtures.table(table.formatted(character)), Request.WHOLE_GANG));
  }

  static Set<String> rules() {
    return RULES.keySet();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void codeThatNeverEndsIsStoppedAndItsRuleNamed(String rule) {
    assumeTrue(!rule.equals("Regex") || Runtime.version().feature() < 20);
    Deadline.ofThisThread().allow(Duration.ofMillis(300));
    Refusal refusal = assertThrows(Refusal.class, () -> decide(rule));
    assertThat(new Words(Language.EN).say(refusal.mistakes().get(0)))
        .contains("mine.drl:", "never settle: \"" + rule + '"');
    allowTheUsualTime();
    assertThat(Thread.interrupted()).isFalse();
    assertThat(decide("Thug")).containsExactly("melee Hero");
  }

  /** A thread that is held at a lock gets no time, just as one that is suspended gets none. */
  @Test
  void timeInWhichTheThreadCannotRunIsNotCounted() throws InterruptedException {
    Object lock = new Object();
    CountDownLatch started = new CountDownLatch(1);
    boolean[] inTime = {false};
    Thread held =
        new Thread(
            () -> {
              Deadline.ofThisThread().allow(Duration.ofMillis(300));
              Deadline.ofThisThread().start();
              started.countDown();
              synchronized (lock) {
                Deadline.check();
                inTime[0] = true;
              }
            });
    synchronized (lock) {
      held.start();
      started.await();
      Thread.sleep(900);
    }
    held.join();
    assertThat(inTime[0]).isTrue();
  }
}
