package automa.store;

import automa.model.Field;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Objective;
import automa.model.Phrase;
import automa.model.Rank;
import automa.model.Role;
import automa.model.RuleQuestion;
import automa.model.Setting;
import automa.model.Settings;
import automa.model.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads what a game.yaml or a pack.yaml declares. */
final class ManifestReader {
  static final String[] KEYS = {
    "format",
    "switchOff",
    "keep",
    "needsMap",
    "memory",
    "gangMemory",
    "events",
    "objectives",
    "show",
    "settings",
    "states",
    "questions",
    "effects",
    "decks",
    "needs",
    "variants",
    "notes"
  };
  private static final String[] SETTING_KEYS = {
    "type", "of", "least", "most", "default", "times", "standing", "page", "notes"
  };
  private static final List<String> STANDINGS = List.of("flow", "ruling", "game", "assumed");
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _'-]*");

  private final FieldReader values;

  /** The settings that any manifest declares, since another may change only the value of one. */
  private final List<Value> declarations;

  /** The keys of the settings that the player has checked. */
  private final Set<String> confirmed = new HashSet<>();

  ManifestReader(FieldReader values, List<Value> allSettings, List<Value> confirmedKeys) {
    this.values = values;
    declarations = allSettings.stream().filter(ManifestReader::isTyped).toList();
    List<String> keys = new ArrayList<>(Settings.FIELDS.stream().map(Field::key).toList());
    declarations.forEach(setting -> keys.add(setting.label()));
    confirmedKeys.forEach(key -> key.choice(keys).ifPresent(confirmed::add));
  }

  /** The settings above this manifest have the last word on the values of its own. */
  Manifest read(Fields pack, List<Value> settingsAbove) {
    Map<String, Field<?>> memory = each(declared(pack.get("memory")), this::memory);
    Map<String, Boolean> events = each(declared(pack.get("events")), ManifestReader::isAboutOne);
    Map<String, Objective.Target> objectives =
        each(declared(pack.get("objectives")), on -> on.required().choice(Objective.Target.class));
    return new Manifest(
        pack.flag("needsMap"),
        memory,
        each(declared(pack.get("gangMemory")), this::memory),
        events,
        objectives,
        signs(
            pack.get("show"),
            memory,
            named(pack.get("states")).stream().map(Value::label).toList()),
        settings(pack.get("settings"), settingsAbove),
        each(named(pack.get("states")), entry -> state(entry, memory)),
        each(named(pack.get("questions")), ManifestReader::question),
        each(named(pack.get("effects")), ManifestReader::effect),
        each(named(pack.get("decks")), ManifestReader::deck),
        each(named(pack.get("needs")), ManifestReader::role),
        pack.get("variants").words(Value::text));
  }

  private static Optional<Boolean> effect(Value entry) {
    return Names.key(entry.label()).equals("nothing")
        ? entry.wrong(Phrase.of("mend.rename"), "settings.bad-name")
        : Optional.of(entry.flag().orElse(true));
  }

  private static Optional<Role> role(Value entry) {
    Fields fields =
        entry.fields("is", "count", "rank", "at", "attacker", "defender", "tap", "with", "notes");
    List<Rank> ranks = fields.get("rank").words(rank -> rank.choice(Rank.class));
    Map<String, Object> keys = new LinkedHashMap<>();
    fields.get("with").entries().forEach(key -> keys.put(key.label(), key.node().plain()));
    int count = fields.get("count").whole(1, Limits.ACTIONS).orElse(1);
    String place = fields.get("at").text().orElse("inner");
    String tap = fields.get("tap").choice(List.of("pick-up", "destroy")).orElse("");
    return fields
        .get("is")
        .required()
        .choice(Role.Holder.class)
        .map(
            is ->
                new Role(
                    entry.label(),
                    is,
                    count,
                    ranks.isEmpty() ? List.of(Rank.values()) : ranks,
                    place,
                    fields.text("attacker"),
                    fields.text("defender"),
                    tap,
                    keys));
  }

  private static Optional<List<String>> deck(Value cards) {
    return cards.empty()
        ? cards.wrong(null, "settings.empty-deck")
        : Optional.of(cards.words(card -> card.required().text()));
  }

  /** Those of the entries that can be read, by their keys. */
  private static <T> Map<String, T> each(List<Value> entries, Function<Value, Optional<T>> read) {
    Map<String, T> all = new LinkedHashMap<>();
    entries.forEach(entry -> read.apply(entry).ifPresent(value -> all.put(entry.label(), value)));
    return all;
  }

  private static List<Value> declared(Value mapping) {
    List<Value> entries = mapping.entries();
    DeclaredNames seen = new DeclaredNames();
    entries.forEach(entry -> seen.declare(Names.keyword(entry.label()), entry));
    return entries;
  }

  private static List<Value> named(Value mapping) {
    List<Value> entries = new ArrayList<>();
    for (Value entry : declared(mapping)) {
      if (NAME.matcher(entry.label()).matches()) {
        entries.add(entry);
      } else {
        entry.wrong(null, "settings.bad-name");
      }
    }
    return entries;
  }

  private static Optional<Boolean> isAboutOne(Value event) {
    return event.required().choice(List.of("gang", "character")).map("character"::equals);
  }

  private Optional<Field<?>> memory(Value entry) {
    Fields given = entry.fields("type", "of", "least", "most", "default", "times", "notes");
    return field(entry.label(), given);
  }

  private Optional<Field<?>> field(String key, Fields given) {
    Field.Type type = given.get("type").required().choice(Field.DECLARABLE).orElse(null);
    if (type == null) {
      return Optional.empty();
    }
    Value of = type == Field.Type.CHOICE ? given.get("of").required() : given.get("of");
    List<String> choices = of.words(Value::text);
    int least = given.get("least").whole(-Limits.NUMBER, Limits.NUMBER).orElse(0);
    int most = given.get("most").whole(-Limits.NUMBER, Limits.NUMBER).orElse(Limits.NUMBER);
    int times = given.get("times").whole(1, Limits.ACTIONS).orElse(1);
    Field<?> bare = new Field<>(key, type, choices, least, most, null, times);
    Value usual = given.get("default");
    if (type == Field.Type.POINT && usual.is(Field.HERE)) {
      return Optional.of(bare.withUsual(Field.HERE));
    }
    Object otherwise = Map.of(Field.Type.RECTANGLES, List.of(), Field.Type.TEXT, "").get(type);
    return Optional.of(bare.withUsual(values.read(bare, usual).orElse(otherwise)));
  }

  private static List<Manifest.Sign> signs(
      Value list, Map<String, Field<?>> memory, List<String> states) {
    List<Manifest.Sign> signs = new ArrayList<>();
    for (Value entry : list.items()) {
      Fields fields = entry.fields("label", "ring", "cone", "angle", "unless");
      for (Manifest.Sign.Kind kind : Manifest.Sign.Kind.values()) {
        Value given = fields.get(Names.word(kind));
        List<String> keys = given.words(key -> key.choice(memory.keySet()));
        if (keys.stream().map(memory::get).map(Field::type).toList().equals(kind.types())) {
          signs.add(new Manifest.Sign(kind, keys, fields.get("unless").choice(states).orElse("")));
        } else if (fields.has(Names.word(kind))) {
          given.wrong(null, "memory.bad-sign", kind.types().stream().map(Names::word).toList());
        }
      }
    }
    return signs;
  }

  private Map<String, Setting> settings(Value mapping, List<Value> above) {
    Map<String, Setting> settings = new LinkedHashMap<>();
    for (Value own : named(mapping)) {
      whole(own, above).flatMap(this::setting).ifPresent(each -> settings.put(each.key(), each));
    }
    return settings;
  }

  /** A declaration with any change from above laid over it, or a change over its declaration. */
  private Optional<Value> whole(Value own, List<Value> above) {
    boolean declares = isTyped(own);
    for (Value other : declares ? above : declarations) {
      if (other.isUnder(own.label()) && isTyped(other) != declares) {
        return Optional.of(declares ? over(own, other) : over(other, own));
      }
    }
    if (declares) {
      return Optional.of(own);
    }
    List<String> known = declarations.stream().map(Value::label).toList();
    Phrase declare = Phrase.of("mend.declare.setting", own.label());
    return own.wrong(
        Names.didYouMean(own.label(), known).orElse(declare), "rules.undeclared.setting");
  }

  private static boolean isTyped(Value setting) {
    return setting.entry("type").isPresent();
  }

  private static Value over(Value declared, Value change) {
    Node both = SettingsReader.overlay(declared.node(), change.node());
    return new Value(declared.label(), change.line(), both, change.mistakes());
  }

  private Optional<Setting> setting(Value entry) {
    Fields fields = entry.fields(SETTING_KEYS);
    boolean toCheck = fields.get("standing").choice(STANDINGS).equals(Optional.of("assumed"));
    Field<?> field = field(entry.label(), fields).orElse(null);
    if (field == null) {
      return Optional.empty();
    }
    if (field.usual() == null) { // A default that is given but wrong has been noted already.
      return fields.gives("default")
          ? Optional.empty()
          : fields.get("default").wrong(null, "value.missing");
    }
    if (field.type() == Field.Type.POINT && Field.HERE.equals(field.usual())) {
      return fields.get("default").wrong(null, "value.missing");
    }
    return Optional.of(
        new Setting(field, fields.text("page"), toCheck, confirmed.contains(field.key())));
  }

  private static Optional<State> state(Value entry, Map<String, Field<?>> memory) {
    Fields fields = entry.fields("turns", "until", "counter", "notes");
    if (State.BUILT_IN.contains(Names.key(entry.label()))) {
      entry.wrong(Phrase.of("mend.rename"), "settings.built-in-state");
    }
    if (fields.gives("turns") && fields.gives("until")) {
      entry.wrong(Phrase.of("mend.keep-one"), "settings.turns-and-until");
    }
    List<String> counters =
        memory.values().stream()
            .filter(field -> field.type() == Field.Type.WHOLE)
            .map(Field::key)
            .toList();
    int turns = fields.get("turns").whole(1, Limits.TURNS).orElse(0);
    boolean untilActivation = fields.get("until").choice(List.of("activation")).isPresent();
    String counter = fields.get("counter").choice(counters).orElse("");
    return Optional.of(new State(entry.label(), turns, untilActivation, counter));
  }

  private static Optional<RuleQuestion> question(Value entry) {
    Fields fields = entry.fields("lasts", "default", "notes");
    RuleQuestion.Lasts lasts =
        fields.get("lasts").choice(RuleQuestion.Lasts.class).orElse(RuleQuestion.Lasts.MOVE);
    return Optional.of(new RuleQuestion(entry.label(), lasts, fields.flag("default")));
  }

  /** The settings that game.yaml gives by keys of their own. Those with a page are assumed. */
  Map<String, Setting> builtIn(Map<String, Object> given, Value assumed) {
    Map<String, String> pages = new HashMap<>();
    for (Value entry : assumed.entries()) {
      Optional<String> key = entry.saying(entry.label()).choice(given.keySet());
      key.ifPresent(each -> pages.put(each, entry.typed()));
    }
    Map<String, Setting> settings = new LinkedHashMap<>();
    for (Field<?> field : Settings.FIELDS) {
      String key = field.key();
      Field<?> set = field.withUsual(given.get(key));
      String page = pages.getOrDefault(key, "");
      settings.put(key, new Setting(set, page, pages.containsKey(key), confirmed.contains(key)));
    }
    return settings;
  }
}
