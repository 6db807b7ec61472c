package automa.packs;

import automa.format.Fields;
import automa.format.MemoryReader;
import automa.format.Node;
import automa.format.Value;
import automa.model.Assumptions;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.RuleQuestion;
import automa.model.Setting;
import automa.model.Settings;
import automa.model.Slot;
import automa.model.State;
import automa.words.Names;
import automa.words.Phrase;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the settings, states and questions of a manifest. */
final class Declarations {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _'-]*");
  private static final String[] SETTING_KEYS = {
    "type", "of", "least", "most", "default", "times", "standing", "page", "notes"
  };

  private Declarations() {}

  /**
   * A bare value, as in "fleeAt: 3", is a change to the default of a setting declared elsewhere.
   */
  static Node spelledOut(Node manifest) {
    return map(
        manifest,
        key ->
            !Names.keyword(key.key()).equals("settings")
                ? key.value()
                : map(
                    key.value(),
                    setting ->
                        setting.value() instanceof Node.Entries
                            ? setting.value()
                            : new Node.Entries(
                                List.of(new Node.Entry("default", setting.line(), setting.value())),
                                setting.line())));
  }

  private static Node map(Node mapping, Function<Node.Entry, Node> value) {
    return mapping instanceof Node.Entries all
        ? new Node.Entries(
            all.entries().stream()
                .map(entry -> new Node.Entry(entry.key(), entry.line(), value.apply(entry)))
                .toList(),
            all.line())
        : mapping;
  }

  /**
   * One manifest's settings.
   *
   * @param everywhere the entries of all manifests, for those that only change a value
   * @param above entries that have the last word
   */
  static Map<String, Setting> settings(
      Value mapping, List<Value> everywhere, List<Value> above, MemoryReader values) {
    Map<String, Setting> settings = new LinkedHashMap<>();
    for (Value own : named(mapping)) {
      Value entry =
          isTyped(own)
              ? same(own, above)
                  .filter(each -> !isTyped(each))
                  .findFirst()
                  .map(change -> over(own, change))
                  .orElse(own)
              : same(own, everywhere)
                  .filter(Declarations::isTyped)
                  .findFirst()
                  .map(declared -> over(declared, own))
                  .orElse(null);
      if (entry == null) {
        own.wrong(
            Names.didYouMean(
                    own.label(),
                    everywhere.stream().filter(Declarations::isTyped).map(Value::label).toList())
                .orElse(Phrase.of("mend.declare.setting", own.label())),
            "rules.undeclared.setting");
        continue;
      }
      Fields fields = entry.fields(SETTING_KEYS);
      Setting.Standing standing =
          fields.get("standing").choice(Setting.Standing.class).orElse(null);
      ManifestReader.slot(entry.label(), fields, values)
          .ifPresent(
              slot -> {
                if (slot.usual() == null
                    || (slot.type() == Slot.Type.POINT && Slot.HERE.equals(slot.usual()))) {
                  fields
                      .get("default")
                      .saying(
                          slot.usual() == null && !fields.get("default").absent() ? "given" : "")
                      .required();
                } else {
                  settings.put(
                      slot.key(),
                      new Setting(slot, standing, fields.get("page").text().orElse("")));
                }
              });
    }
    return settings;
  }

  private static Stream<Value> same(Value entry, List<Value> among) {
    return among.stream()
        .filter(each -> Names.keyword(each.label()).equals(Names.keyword(entry.label())));
  }

  private static boolean isTyped(Value entry) {
    return Fields.entries(entry, key -> false).stream()
        .anyMatch(key -> Names.keyword(key.label()).equals("type"));
  }

  private static Value over(Value declared, Value change) {
    return new Value(
        declared.label(),
        change.line(),
        SettingsReader.overlay(declared.node(), change.node()),
        change.mistakes());
  }

  static Map<String, State> states(Value mapping, List<Slot> memory) {
    Map<String, State> states = new LinkedHashMap<>();
    for (Value entry : named(mapping)) {
      Fields fields = entry.fields("turns", "until", "counter", "notes");
      if (State.builtIn(Names.key(entry.label())).isPresent()) {
        entry.wrong(Phrase.of("mend.rename"), "settings.built-in-state");
      }
      if (!fields.get("turns").absent() && !fields.get("until").absent()) {
        entry.wrong(Phrase.of("mend.keep-one"), "settings.turns-and-until");
      }
      List<String> counters =
          memory.stream().filter(slot -> slot.type() == Slot.Type.WHOLE).map(Slot::key).toList();
      states.put(
          entry.label(),
          new State(
              entry.label(),
              fields.get("turns").whole(1, Limits.TURNS).orElse(0),
              fields.get("until").oneOf(List.of("activation"), "value.unknown-word").isPresent(),
              fields.get("counter").oneOf(counters, "value.unknown-word").orElse("")));
    }
    return states;
  }

  static Map<String, RuleQuestion> questions(Value mapping) {
    Map<String, RuleQuestion> questions = new LinkedHashMap<>();
    for (Value entry : named(mapping)) {
      Fields fields = entry.fields("lasts", "default", "notes");
      questions.put(
          entry.label(),
          new RuleQuestion(
              entry.label(),
              fields.get("lasts").choice(RuleQuestion.Lasts.class).orElse(RuleQuestion.Lasts.MOVE),
              fields.get("default").flag().orElse(false)));
    }
    return questions;
  }

  static Assumptions assumptions(
      Value pages, List<Value> confirmed, Settings builtIn, List<Value> declared) {
    Set<String> keys = builtIn.byKey().keySet();
    Map<String, String> byKey = new HashMap<>();
    for (Value entry : Fields.entries(pages, any -> true)) {
      entry
          .saying(entry.label())
          .oneOf(keys, "value.unknown-word")
          .ifPresent(key -> byKey.put(key, entry.text().orElse("")));
    }
    List<String> all =
        Stream.concat(
                keys.stream(), declared.stream().filter(Declarations::isTyped).map(Value::label))
            .toList();
    return new Assumptions(
        byKey,
        confirmed.stream()
            .flatMap(key -> key.oneOf(all, "value.unknown-word").stream())
            .collect(Collectors.toSet()));
  }

  /** With no message of its own, a declared thing goes by its name. */
  static Map<String, String> labels(Manifest manifest) {
    Map<String, String> labels = new HashMap<>();
    manifest.settings().keySet().forEach(name -> labels.put("setting." + name, name));
    manifest.states().keySet().forEach(name -> labels.put("state." + name, name));
    manifest
        .questions()
        .keySet()
        .forEach(name -> labels.put("question." + name, "{0}: " + name + "?"));
    return labels;
  }

  private static List<Value> named(Value mapping) {
    return ManifestReader.declared(mapping).stream()
        .filter(
            entry ->
                NAME.matcher(entry.label()).matches()
                    || entry.wrong(null, "settings.bad-name").isPresent())
        .toList();
  }
}
