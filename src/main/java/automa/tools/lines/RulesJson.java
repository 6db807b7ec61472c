package automa.tools.lines;

import static java.util.stream.Collectors.joining;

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
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Rules screen: the flow, the numbers, and the lists that a line is built from. */
public record RulesJson(Flow flow, HouseEdit house) {

  /** The figures lend their traits to the lists. */
  public ObjectNode tree(List<Figure> figures) {
    ObjectNode json = Json.object();
    Set<String> on =
        RuleText.in(rules().files()).stream().map(RuleText::name).collect(Collectors.toSet());
    ArrayNode sections = json.putArray("sections");
    for (Flow.Section section : flow.sections()) {
      ObjectNode entry = sections.addObject().put("heading", flow.heading(section));
      entry.put("steps", section.group() == AgendaGroup.STEP && section.behaviour().isEmpty());
      ArrayNode lines = entry.putArray("lines");
      for (RuleText rule : section.rules()) {
        line(lines.addObject().put("on", on.contains(rule.name())), rule);
      }
      PublishedLines.rows(section.rules())
          .forEach(row -> row(entry.withArrayProperty("rows").addObject(), row, section));
    }
    Comparator<Setting> order =
        Comparator.comparing((Setting entry) -> !entry.toCheck())
            .thenComparing(Setting::page, Names.ORDER)
            .thenComparing(entry -> flow.numbers().isBuiltIn(entry) ? "" : entry.key());
    ArrayNode numbers = json.putArray("numbers");
    flow.numbers().all().stream()
        .sorted(order)
        .forEach(entry -> number(numbers.addObject(), entry));
    lists(json.putObject("lists"), figures);
    json.set("declared", Json.tree(new OwnDeclarations(house, flow.words()).all()));
    return json;
  }

  private RuleSet rules() {
    return flow.numbers().rules();
  }

  /** A line of the published flow has words of its own while it is whole, and as we wrote it. */
  private void row(ObjectNode json, List<RuleText> row, Flow.Section section) {
    String number = PublishedLines.number(row.get(0));
    long all = section.rules().stream().map(PublishedLines::number).filter(number::equals).count();
    boolean ours = row.size() > 1 && row.size() == all && row.stream().allMatch(flow::isShipped);
    Stream<String> texts = row.stream().map(flow::label);
    json.put("number", number);
    json.put(
        "text", ours ? flow.words().say("line.published." + number) : texts.collect(joining(" ")));
    row.stream().map(RuleText::name).forEach(json.putArray("rules")::add);
  }

  private void line(ObjectNode json, RuleText rule) {
    Flow.Wording wording = flow.wording(rule);
    Optional<Line> editable = house.editable(rule);
    int usual = HouseEdit.usualSalience(rule).orElse(rule.salience());
    json.put("name", rule.name())
        .put("salience", rule.salience())
        .put("title", wording.title())
        .put("text", wording.text())
        .put("place", rule.place())
        .put("drl", rule.text())
        .put("origin", editable.isPresent() ? "screen" : flow.isShipped(rule) ? "shipped" : "hand")
        .put("moved", usual != rule.salience());
    editable.ifPresent(line -> form(json.putObject("form"), line));
  }

  /** As {@link LineForm} takes it. */
  private void form(ObjectNode json, Line line) {
    LineWording wording = new LineWording(flow.words());
    String reason = flow.words().sayOr(line.reasonKey(), "");
    json.put("name", wording.title(line))
        .put("reason", reason.equals(wording.title(line)) ? "" : reason)
        .put("words", line.step().own() ? wording.ownWords(line) : "")
        .put("target", Names.word(line.target()))
        .put("step", line.step().name());
    ArrayNode clauses = json.putArray("clauses");
    for (Line.Filled each : line.clauses()) {
      ArrayNode values = clauses.addObject().put("clause", each.clause().name()).putArray("values");
      each.values().forEach(value -> values.addObject().put("choice", value));
    }
  }

  private void number(ObjectNode json, Setting entry) {
    Optional<String> units =
        Numbers.units(entry).map(word -> flow.words().say("page.choice." + word));
    String label = flow.numbers().label(entry) + units.map(word -> " (" + word + ")").orElse("");
    json.put("key", entry.key())
        .put("label", label)
        .put("toCheck", entry.toCheck())
        .put("assumed", entry.assumed())
        .put("page", entry.page().isEmpty() ? "" : flow.words().say("card.page", entry.page()));
    Object value = entry.value();
    List<String> choices = entry.field().words();
    if (entry.field().type() == Field.Type.CHOICES) {
      json.set("values", Json.tree(Plain.of(value)));
    } else if (value instanceof Length) {
      json.put("value", Plain.exact(value).toString());
      // A stick's own length, and a base's, can only be a number.
      choices = units.isPresent() ? choices : Parameter.STICK.choices(rules(), Stream.empty());
      json.put("length", true);
    } else if (value instanceof Boolean) {
      choices = List.of("true", "false");
      json.put("value", value.toString());
    } else {
      json.put("value", value.equals(Integer.MAX_VALUE) ? "none" : Plain.of(value).toString())
          .put("fixed", value instanceof Point || value instanceof List)
          .put("whole", value instanceof Integer && !value.equals(Integer.MAX_VALUE));
    }
    ArrayNode list = json.putArray("choices");
    for (String choice : choices) {
      String yesOrNo = choice.equals("true") ? "ask.yes" : "ask.no";
      String key = choice.matches("true|false") ? yesOrNo : "page.choice." + choice;
      named(list, choice, flow.words().sayOr(key, choice));
    }
  }

  private void lists(ObjectNode json, List<Figure> figures) {
    LineWording wording = new LineWording(flow.words());
    for (Target target : Target.values()) {
      ObjectNode entry =
          named(json.withArrayProperty("targets"), Names.word(target), wording.label(target));
      Catalogue.SHIPPED.clauses(target).stream()
          .map(Clause::name)
          .forEach(entry.putArray("clauses")::add);
      ArrayNode steps = entry.putArray("steps");
      for (LineStep step : Catalogue.SHIPPED.steps(target)) {
        named(steps, step.name(), wording.label(step)).put("own", step.own());
      }
    }
    for (Clause clause : Catalogue.SHIPPED.clauses()) {
      ObjectNode entry = json.withObjectProperty("clauses").putObject(clause.name());
      String part =
          switch (clause.part()) {
            case ACTOR, TABLE -> "when";
            case TARGET -> "which";
            case DETAIL -> "then";
          };
      // The page fills in the blanks.
      entry
          .put("pattern", flow.words().say("line." + clause.name(), "{0}", "{1}", "{2}"))
          .put("part", part);
      clause.blanks().stream().map(Names::word).forEach(entry.putArray("blanks")::add);
    }
    for (Parameter blank : Parameter.values()) {
      String name = Names.word(blank);
      ObjectNode entry =
          json.withObjectProperty("blanks").putObject(name).put("open", blank.open());
      ArrayNode choices = entry.putArray("choices");
      blank
          .choices(rules(), figures.stream())
          .forEach(each -> named(choices, each, wording.label(blank, each)));
      ArrayNode lasts = entry.putArray("lasts");
      for (String each : LineForm.durations(blank)) {
        named(lasts, each, flow.words().say("line.lasts." + name + "." + each));
      }
    }
  }

  private static ObjectNode named(ArrayNode list, String name, String label) {
    return list.addObject().put("name", name).put("label", label);
  }
}
