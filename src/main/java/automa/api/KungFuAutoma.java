package automa.api;

import static java.util.stream.Collectors.joining;

import automa.app.Automa;
import automa.drools.RuleCache;
import automa.engine.ActionList;
import automa.engine.Plan;
import automa.engine.Request;
import automa.engine.Step;
import automa.model.Language;
import automa.model.Refusal;
import automa.store.PlainJson;
import automa.store.RulesFolder;
import automa.store.Scenario;
import automa.view.Details;
import automa.view.PlanJson;
import automa.view.PlanText;
import automa.view.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The way in for other Java programs: load rules, read a table, decide. Safe to share between
 * threads. Bad rules and bad tables throw {@link Refused}.
 */
public final class KungFuAutoma {
  private final Automa automa;
  private final Language language;

  /** A table that has been read and found sound. */
  public static final class Situation {
    private final Scenario scenario;

    private Situation(Scenario scenario) {
      this.scenario = scenario;
    }

    public String name() {
      return scenario.table().name();
    }
  }

  /**
   * What the gang does.
   *
   * @param steps everyone's, in the order of the JSON
   * @param chi the gang's, afterwards
   * @param text as decide prints it
   * @param json as decide --json prints it, with every detail
   */
  public record Decision(List<Order> steps, int chi, String text, String json) {}

  /** One step, with the name of the rule that chose it. */
  public record Order(String character, String verb, List<String> targets, String rule) {}

  /** Its message has each mistake's file, line and cause. */
  public static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private Refused(Refusal refusal, Language language) {
      super(
          refusal.mistakes().stream().map(new Words(language)::say).collect(joining("\n")),
          refusal);
    }
  }

  private KungFuAutoma(RulesFolder folder, Locale locale) {
    language = Language.of(locale);
    automa = worded(() -> new Automa(folder.read(), RuleCache.ofUser()).compiled(Set.of()));
  }

  /** The built-in rules. It speaks Japanese for a Japanese locale, and English for any other. */
  public static KungFuAutoma load(Locale locale) {
    return new KungFuAutoma(RulesFolder.shipped(), locale);
  }

  /** The rules in a folder, with house rules over them unless that is null. */
  public static KungFuAutoma load(Path rules, @Nullable Path house, Locale locale) {
    return new KungFuAutoma(new RulesFolder(rules, house), locale);
  }

  /** Every table in a YAML or JSON file. */
  public List<Situation> read(Path file) {
    return worded(() -> automa.tables().read(List.of(file)).stream().map(Situation::new).toList());
  }

  public Decision decide(Situation table) {
    Scenario scenario = table.scenario;
    Plan plan =
        worded(() -> scenario.play(() -> automa.decide(scenario.table(), Request.WHOLE_GANG)));
    Words words = automa.words(language, scenario.table().units());
    List<Order> steps = new ArrayList<>();
    for (ActionList list : plan.everyList()) {
      for (Step step : list.steps()) {
        steps.add(new Order(list.character().name(), step.verb(), step.targets(), step.rule()));
      }
    }
    return new Decision(
        List.copyOf(steps),
        plan.after().automa().chi(),
        String.join("\n", PlanText.of(plan, words, Details.NONE)),
        PlainJson.write(new PlanJson(plan, words).tree()));
  }

  private <T> T worded(Supplier<T> work) {
    try {
      return work.get();
    } catch (Refusal refusal) {
      throw new Refused(refusal, language);
    }
  }
}
