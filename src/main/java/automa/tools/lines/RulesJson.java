package automa.tools.lines;

import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Length;
import automa.model.Names;
import automa.model.Point;
import automa.model.RuleSet;
import automa.model.Setting;
import automa.store.Json;
import automa.store.Plain;
import automa.view.Numbers;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Rules screen: the flow, the numbers, and the lists that a line is built from. */
public record RulesJson(Flow flow, HouseEdit house) {

  /** The figures lend their traits to the lists. */
  public ObjectNode tree(List<Figure> figures) {
    ObjectNode json = Json.object();
    Set<String> on =
        RuleText.in(rules().files()).stream().map(RuleText::name).collect(Collectors.toSet());
    for (Flow.Section section : flow.sections()) {
      ArrayNode lines =
          json.withArrayProperty("sections")
              .addObject()
              .put("heading", flow.heading(section))
              .put("steps", section.group() == AgendaGroup.STEP && section.behaviour().isEmpty())
              .putArray("lines");
      section
          .rules()
          .forEach(rule -> line(lines.addObject().put("on", on.contains(rule.name())), rule));
    }
    json.withArrayProperty("sections");
    flow.numbers().all().stream()
        .sorted(
            Comparator.comparing((Setting entry) -> !entry.toCheck())
                .thenComparing(Setting::page, Names.ORDER)
                .thenComparing(entry -> flow.numbers().isBuiltIn(entry) ? "" : entry.key()))
        .forEach(entry -> number(json.withArrayProperty("numbers").addObject(), entry));
    lists(json.putObject("lists"), figures);
    return json;
  }

  private RuleSet rules() {
    return flow.numbers().rules();
  }

  private Words words() {
    return flow.numbers().words();
  }

  private void line(ObjectNode json, RuleText rule) {
    Flow.Wording wording = flow.wording(rule);
    Optional<Line> editable = house.editable(rule);
    json.put("name", rule.name())
        .put("salience", rule.salience())
        .put("title", wording.title())
        .put("text", wording.text())
        .put("place", rule.place())
        .put("drl", rule.text())
        .put("origin", editable.isPresent() ? "screen" : flow.isShipped(rule) ? "shipped" : "hand")
        .put(
            "moved",
            HouseEdit.usualSalience(rule).stream().anyMatch(usual -> usual != rule.salience()));
    editable.ifPresent(line -> form(json.putObject("form"), line));
  }

  /** As {@link LineForm} takes it. */
  private void form(ObjectNode json, Line line) {
    LineWording wording = new LineWording(words());
    String reason = words().sayOr(line.reasonKey(), "");
    json.put("name", wording.title(line))
        .put("reason", reason.equals(wording.title(line)) ? "" : reason)
        .put("words", line.step().own() ? wording.ownWords(line) : "")
        .put("target", Names.word(line.target()))
        .put("step", Names.word(line.step()));
    ArrayNode clauses = json.putArray("clauses");
    for (Line.Filled each : line.clauses()) {
      ArrayNode values =
          clauses.addObject().put("clause", Names.word(each.clause())).putArray("values");
      each.values().forEach(value -> values.addObject().put("choice", value));
    }
  }

  private void number(ObjectNode json, Setting entry) {
    json.put("key", entry.key())
        .put(
            "label",
            flow.numbers().label(entry)
                + Numbers.units(entry)
                    .map(units -> " (" + words().say("page.choice." + units) + ")")
                    .orElse(""))
        .put("toCheck", entry.toCheck())
        .put("assumed", entry.assumed())
        .put("page", entry.page().isEmpty() ? "" : words().say("card.page", entry.page()));
    Object value = entry.value();
    List<String> choices = entry.field().words();
    if (entry.field().type() == Field.Type.CHOICES) {
      json.set("values", Json.tree(Plain.of(value)));
    } else if (value instanceof Length) {
      json.put("value", Plain.exact(value).toString());
      // A stick's own length, and a base's, can only be a number.
      choices =
          Numbers.units(entry).isPresent()
              ? choices
              : Parameter.STICK.choices(rules(), Stream.empty());
      json.put("length", true);
    } else if (value instanceof Boolean) {
      choices = List.of("true", "false");
      json.put("value", value.toString());
    } else {
      json.put("value", value.equals(Integer.MAX_VALUE) ? "none" : Plain.of(value).toString())
          .put("fixed", value instanceof Point || value instanceof List)
          .put("whole", value instanceof Integer && !value.equals(Integer.MAX_VALUE));
    }
    named(
        json.putArray("choices"),
        choices,
        choice ->
            choice.matches("true|false")
                ? words().say(choice.equals("true") ? "ask.yes" : "ask.no")
                : words().sayOr("page.choice." + choice, choice));
  }

  private void lists(ObjectNode json, List<Figure> figures) {
    LineWording wording = new LineWording(words());
    for (Target target : Target.values()) {
      ObjectNode entry =
          json.withArrayProperty("targets")
              .addObject()
              .put("name", Names.word(target))
              .put("label", wording.label(target));
      Stream.of(Clause.values())
          .filter(target::takes)
          .map(Names::word)
          .forEach(entry.putArray("clauses")::add);
      Stream.of(LineStep.values())
          .filter(step -> step.takes(target))
          .forEach(
              step ->
                  entry
                      .withArrayProperty("steps")
                      .addObject()
                      .put("name", Names.word(step))
                      .put("label", wording.label(step))
                      .put("own", step.own()));
    }
    for (Clause clause : Clause.values()) {
      ObjectNode entry =
          json.withObjectProperty("clauses")
              .putObject(Names.word(clause))
              .put("pattern", wording.pattern(clause))
              .put(
                  "part",
                  switch (clause.part()) {
                    case ACTOR, TABLE -> "when";
                    case TARGET, CHARACTER, FEATURE -> "which";
                    case DETAIL, EFFECT -> "then";
                  });
      clause.blanks().stream().map(Names::word).forEach(entry.putArray("blanks")::add);
    }
    for (Parameter blank : Parameter.values()) {
      ObjectNode entry =
          json.withObjectProperty("blanks").putObject(Names.word(blank)).put("open", blank.open());
      named(
          entry.putArray("choices"),
          blank.choices(rules(), figures.stream()),
          value -> wording.label(blank, value));
      named(
          entry.putArray("lasts"),
          LineForm.durations(blank),
          lasts -> words().say("line.lasts." + Names.word(blank) + "." + lasts));
    }
  }

  private static void named(ArrayNode list, List<String> names, UnaryOperator<String> label) {
    names.forEach(name -> list.addObject().put("name", name).put("label", label.apply(name)));
  }
}
