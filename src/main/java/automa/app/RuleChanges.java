package automa.app;

import static java.util.stream.Collectors.joining;

import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import automa.model.Field;
import automa.model.Limits;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Setting;
import automa.model.Text;
import automa.store.Arguments;
import automa.store.YamlEdit;
import automa.tools.lines.Flow;
import automa.tools.lines.HouseEdit;
import automa.tools.lines.Line;
import automa.tools.lines.LineForm;
import automa.tools.lines.OwnDeclarations;
import automa.tools.lines.PublishedLines;
import java.util.List;
import java.util.OptionalInt;

/**
 * Turns a command from the Rules screen into edits of the house rules. It takes no DRL and no path.
 */
record RuleChanges(HouseEdit edit, Flow flow, Flow japanese, Arguments request) {
  private static final int MOST_VALUE = 200;

  /** What the change is called. */
  Phrase make() {
    String command = request.text("command");
    return switch (command) {
      case "switch" -> switchOn(chosen(), request.flag("on"));
      case "move" -> move(chosen());
      case "redeclare" -> new OwnDeclarations(edit, flow.words()).change(request);
      case "line" -> line();
      case "delete" -> delete(rule());
      case "number" -> number(setting());
      case "confirm" -> confirm(setting(), request.flag("on"));
      case "forget" -> forget();
      default -> throw Refusal.of("request.command", command);
    };
  }

  private RuleText rule() {
    List<RuleText> all = flow.sections().stream().flatMap(each -> each.rules().stream()).toList();
    return request.choice("rule", all, RuleText::name);
  }

  /** The rule that is named, or the whole line that it is part of. */
  private List<RuleText> chosen() {
    return request.flag("whole") ? flow.row(rule()) : List.of(rule());
  }

  private Text shown(List<RuleText> rules) {
    return new Text(flow.label(rules), japanese.label(rules));
  }

  private Phrase switchOn(List<RuleText> rules, boolean on) {
    rules.forEach(rule -> edit.switchOn(rule.name(), on));
    if (on && edit.edits().isEmpty()) {
      throw Refusal.of("editor.off-elsewhere", rules.get(0).name());
    }
    return Phrase.of(on ? "editor.did.on" : "editor.did.off", shown(rules));
  }

  /** The rules of one salience are weighed together, so they move together. */
  private Phrase move(List<RuleText> rules) {
    List<RuleText> shown =
        flow.sections().stream()
            .map(Flow.Section::rules)
            .filter(section -> section.contains(rules.get(0)))
            .findFirst()
            .orElseThrow();
    List<RuleText> placed =
        rules.stream()
            .filter(rule -> rule.equals(rules.get(0)) || !PublishedLines.isEarly(rule))
            .toList();
    List<RuleText> moving =
        shown.stream()
            .filter(each -> placed.stream().anyMatch(rule -> rule.salience() == each.salience()))
            .toList();
    List<RuleText> others = shown.stream().filter(each -> !moving.contains(each)).toList();
    RuleText lowest = placed.get(placed.size() - 1);
    int span = Math.min(Limits.NUMBER, placed.get(0).salience() - lowest.salience());
    int salience = place(others, HouseEdit.usualSalience(lowest), span);
    moving.forEach(
        each -> edit.move(each, salience + Math.min(span, each.salience() - lowest.salience())));
    return Phrase.of("editor.did.move", shown(rules));
  }

  /** Just above the rule named "above", or with none, last. */
  private int place(List<RuleText> others, OptionalInt wanted, int span) {
    int under =
        request.text("above").isEmpty()
            ? Integer.MIN_VALUE
            : request.choice("above", others, RuleText::name).salience();
    return edit.makeRoom(
        others,
        (int) others.stream().filter(rule -> rule.salience() > under).count(),
        wanted,
        span);
  }

  private Phrase line() {
    RuleText old = request.request().hasNonNull("rule") ? rule() : null;
    Line was = old == null ? null : own(old);
    List<RuleText> others =
        flow.sections().stream()
            .filter(section -> section.group() == AgendaGroup.STEP && section.behaviour().isEmpty())
            .flatMap(section -> section.rules().stream())
            .filter(rule -> !rule.equals(old))
            .toList();
    int salience =
        place(others, was == null ? OptionalInt.empty() : OptionalInt.of(was.salience()), 0);
    String name =
        new LineForm(edit, new Arguments(request.object("line")), flow.numbers().words()::knows)
            .write(was, salience);
    return Phrase.of(old == null ? "editor.did.add" : "editor.did.change", name);
  }

  private Line own(RuleText rule) {
    return edit.editable(rule)
        .orElseThrow(() -> new Refusal(Mistake.at(rule.file(), 0, "editor.by-hand")));
  }

  private Phrase delete(RuleText rule) {
    edit.delete(own(rule));
    return Phrase.of("editor.did.delete", shown(List.of(rule)));
  }

  private Setting setting() {
    return request.choice("key", flow.numbers().all(), Setting::key);
  }

  /** Whoever corrects an assumed number has checked it. */
  private Phrase number(Setting entry) {
    String value =
        entry.field().type() == Field.Type.CHOICES
            ? request.texts("values").stream()
                .map(YamlEdit::scalar)
                .collect(joining(", ", "[", "]"))
            : YamlEdit.scalar(Names.narrow(request.text("value")));
    if (value.equals("\"\"") || value.length() > MOST_VALUE) {
      throw Refusal.of("editor.no-value", label(entry));
    }
    String key = entry.key();
    boolean builtIn = flow.numbers().isBuiltIn(entry);
    edit.setNumber(builtIn ? List.of(key.split("\\.")) : List.of("settings", key), value);
    if (entry.assumed()) {
      edit.confirm(entry.key(), true);
    }
    return Phrase.of("editor.did.number", label(entry), value);
  }

  private Phrase confirm(Setting entry, boolean on) {
    edit.confirm(entry.key(), on);
    return Phrase.of(on ? "editor.did.confirm" : "editor.did.doubt", label(entry));
  }

  private Text label(Setting entry) {
    return new Text(flow.numbers().label(entry), japanese.numbers().label(entry));
  }

  private Phrase forget() {
    String file = request.choice("file", edit.corrections(), name -> name);
    edit.write(HouseEdit.CORRECTIONS + file, "");
    return Phrase.of("editor.did.delete", file);
  }
}
