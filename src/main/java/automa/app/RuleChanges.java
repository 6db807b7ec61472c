package automa.app;

import static java.util.stream.Collectors.joining;

import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import automa.model.Field;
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
      case "switch" -> switchOn(rule(), request.flag("on"));
      case "move" -> move(rule());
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

  private Text shown(RuleText rule) {
    return new Text(flow.label(rule), japanese.label(rule));
  }

  private Phrase switchOn(RuleText rule, boolean on) {
    edit.switchOn(rule.name(), on);
    if (on && edit.edits().isEmpty()) {
      throw Refusal.of("editor.off-elsewhere", rule.name());
    }
    return Phrase.of(on ? "editor.did.on" : "editor.did.off", shown(rule));
  }

  /** The rules of one salience are weighed together, so they move together. */
  private Phrase move(RuleText rule) {
    List<RuleText> shown =
        flow.sections().stream()
            .map(Flow.Section::rules)
            .filter(rules -> rules.contains(rule))
            .findFirst()
            .orElseThrow();
    List<RuleText> moving =
        shown.stream().filter(each -> each.salience() == rule.salience()).toList();
    List<RuleText> others = shown.stream().filter(each -> !moving.contains(each)).toList();
    int salience = place(others, HouseEdit.usualSalience(rule));
    moving.forEach(each -> edit.move(each, salience));
    return Phrase.of("editor.did.move", shown(rule));
  }

  /** Just above the rule named "above", or with none, last. */
  private int place(List<RuleText> others, OptionalInt wanted) {
    int under =
        request.text("above").isEmpty()
            ? Integer.MIN_VALUE
            : request.choice("above", others, RuleText::name).salience();
    return edit.makeRoom(
        others, (int) others.stream().filter(rule -> rule.salience() > under).count(), wanted);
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
        place(others, was == null ? OptionalInt.empty() : OptionalInt.of(was.salience()));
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
    return Phrase.of("editor.did.delete", shown(rule));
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
