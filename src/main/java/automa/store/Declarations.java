package automa.store;

import automa.model.Field;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleQuestion;
import automa.model.Setting;
import automa.model.Settings;
import automa.model.State;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the settings, states and questions of a manifest.
 *
 * @param everywhere the settings of all manifests, for those that only change a value
 * @param confirmed the keys of those that the player has checked
 */
record Declarations(FieldReader values, List<Value> everywhere, Set<String> confirmed) {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _'-]*");
  private static final String[] SETTING_KEYS = {
    "type", "of", "least", "most", "default", "times", "standing", "page", "notes"
  };

  static Declarations of(FieldReader values, List<Value> everywhere, List<Value> confirmed) {
    List<String> all =
        Stream.concat(
                Settings.FIELDS.stream().map(Field::key),
                everywhere.stream().filter(Declarations::isTyped).map(Value::label))
            .toList();
    return new Declarations(
        values,
        everywhere,
        confirmed.stream()
            .flatMap(key -> key.oneOf(all, "value.unknown-word").stream())
            .collect(Collectors.toSet()));
  }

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

  /** One manifest's settings. The entries above it have the last word. */
  Map<String, Setting> settings(Value mapping, List<Value> above) {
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
      boolean toCheck =
          fields
              .get("standing")
              .choice(List.of("flow", "ruling", "game", "assumed"))
              .equals(Optional.of("assumed"));
      ManifestReader.field(entry.label(), fields, values)
          .ifPresent(
              field -> {
                if (field.usual() == null
                    || (field.type() == Field.Type.POINT && Field.HERE.equals(field.usual()))) {
                  fields
                      .get("default")
                      .saying(
                          field.usual() == null && !fields.get("default").absent() ? "given" : "")
                      .required();
                } else {
                  settings.put(
                      field.key(),
                      new Setting(
                          field,
                          fields.get("page").text().orElse(""),
                          toCheck,
                          confirmed.contains(field.key())));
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

  static Map<String, State> states(Value mapping, Map<String, Field<?>> memory) {
    Map<String, State> states = new LinkedHashMap<>();
    for (Value entry : named(mapping)) {
      Fields fields = entry.fields("turns", "until", "counter", "notes");
      if (State.BUILT_IN.contains(Names.key(entry.label()))) {
        entry.wrong(Phrase.of("mend.rename"), "settings.built-in-state");
      }
      if (!fields.get("turns").absent() && !fields.get("until").absent()) {
        entry.wrong(Phrase.of("mend.keep-one"), "settings.turns-and-until");
      }
      List<String> counters =
          memory.values().stream()
              .filter(field -> field.type() == Field.Type.WHOLE)
              .map(Field::key)
              .toList();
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

  /** The settings that game.yaml gives by keys of their own. Those with a page are assumed. */
  Map<String, Setting> builtIn(Map<String, Object> given, Value assumed) {
    Map<String, String> pages = new HashMap<>();
    for (Value entry : Fields.entries(assumed)) {
      entry
          .saying(entry.label())
          .oneOf(given.keySet(), "value.unknown-word")
          .ifPresent(key -> pages.put(key, entry.text().orElse("")));
    }
    Map<String, Setting> settings = new LinkedHashMap<>();
    for (Field<?> field : Settings.FIELDS) {
      String key = field.key();
      settings.put(
          key,
          new Setting(
              field.withUsual(given.get(key)),
              pages.getOrDefault(key, ""),
              pages.containsKey(key),
              confirmed.contains(key)));
    }
    return settings;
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
