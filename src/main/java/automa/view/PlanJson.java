package automa.view;

import automa.engine.ActionList;
import automa.engine.GameEvent;
import automa.engine.Plan;
import automa.engine.RollResult;
import automa.engine.Step;
import automa.facts.Activation;
import automa.facts.Course;
import automa.model.Names;
import automa.model.Travel;
import automa.store.Plain;
import automa.store.PlainJson;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A plan in the shape that decide --json prints. */
public record PlanJson(Plan plan, Words words, Details details) {
  public PlanJson(Plan plan, Words words) {
    this(plan, words, Details.NONE);
  }

  public Map<String, Object> tree() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", 1);
    json.put("name", plan.before().name());
    json.put("units", Names.word(plan.before().units()));
    json.put("chi", plan.after().automa().chi());
    if (!plan.after().automa().memory().isEmpty()) {
      json.put("memory", Plain.of(plan.after().automa().memory()));
    }
    json.put("activations", plan.everyList().stream().map(this::activation).toList());
    return json;
  }

  private Map<String, Object> activation(ActionList list) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("character", list.character().name());
    json.put("dice", list.dice().count());
    json.put("actions", list.actions());
    if (list.kind() != Activation.Kind.OWN) {
      json.put(Names.word(list.kind()), true);
    }
    if (list.assumed()) {
      json.put("assumed", true);
    }
    RollResult roll = list.roll();
    if (roll != null) {
      json.put("roll", roll.faces());
      json.put("failures", roll.failures());
      json.put("turnover", roll.turnover());
    }
    json.put("steps", list.made().stream().map(this::explained).toList());
    if (!list.memory().isEmpty()) {
      json.put("memory", Plain.of(list.memory()));
    }
    return json;
  }

  private Map<String, Object> explained(GameEvent.Stepped made) {
    Map<String, Object> json = step(made, words);
    details.odds(made).ifPresent(totals -> json.put("fight", new FightView(totals, words).json()));
    details.why(made).ifPresent(why -> json.putAll(WhyText.tree(why, words)));
    return json;
  }

  static Map<String, Object> step(GameEvent.Stepped made, Words words) {
    Step step = made.step();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("do", step.verb());
    if (step.hasSeveralTargets()) {
      json.put("targets", step.targets());
    } else if (!step.targets().isEmpty()) {
      json.put("target", step.target());
    }
    step.question().ifPresent(question -> json.put("question", question));
    Travel travel = step.travel();
    if (travel != null) {
      json.put("distance", PlainJson.number(travel.length().most()));
      if (!travel.path().isEmpty()) {
        json.put("path", Plain.of(travel.path()));
      }
    }
    Course course = step.course();
    if (course.aim() != null) {
      json.put("aim", Plain.of(course.aim()));
    }
    if (course.facing() != null) {
      json.put("facing", PlainJson.number(course.facing()));
    }
    json.put("actions", step.actions());
    json.put("chi", step.chi());
    String actor = made.activation().character();
    Stream<ChangeView> changes =
        step.effects().stream().map(change -> new ChangeView(change, made.table()));
    json.put("changes", changes.map(change -> change.json(actor)).toList());
    if (!step.tiedWith().isEmpty()) {
      json.put("tiedWith", step.tiedWith());
    }
    json.put("rule", step.rule());
    json.put("text", words.say(StepText.of(made, words)));
    json.put("why", words.say(step.why()));
    return json;
  }
}
