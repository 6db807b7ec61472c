package automa.store;

import automa.model.Field;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Objective;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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
    "notes"
  };

  private ManifestReader() {}

  static Manifest read(Fields pack, Declarations declared, List<Value> settingsAbove) {
    FieldReader values = declared.values();
    Map<String, Field<?>> memory = fields(pack.get("memory"), values);
    Map<String, Boolean> events = new LinkedHashMap<>();
    for (Value event : declared(pack.get("events"))) {
      event
          .required()
          .oneOf(List.of("gang", "character"), "value.unknown-word")
          .ifPresent(about -> events.put(event.label(), about.equals("character")));
    }
    Map<String, Objective.Target> objectives = new LinkedHashMap<>();
    for (Value kind : declared(pack.get("objectives"))) {
      kind.required()
          .choice(Objective.Target.class)
          .ifPresent(target -> objectives.put(kind.label(), target));
    }
    return new Manifest(
        pack.get("needsMap").flag().orElse(false),
        memory,
        fields(pack.get("gangMemory"), values),
        events,
        objectives,
        pack.get("show").items().stream().flatMap(sign -> signs(sign, memory)).toList(),
        declared.settings(pack.get("settings"), settingsAbove),
        Declarations.states(pack.get("states"), memory),
        Declarations.questions(pack.get("questions")));
  }

  static List<Value> declared(Value mapping) {
    List<Value> entries = Fields.entries(mapping);
    DeclaredNames seen = new DeclaredNames();
    entries.forEach(entry -> seen.declare(Names.keyword(entry.label()), entry));
    return entries;
  }

  private static Map<String, Field<?>> fields(Value mapping, FieldReader values) {
    Map<String, Field<?>> fields = new LinkedHashMap<>();
    for (Value entry : declared(mapping)) {
      field(
              entry.label(),
              entry.fields("type", "of", "least", "most", "default", "times", "notes"),
              values)
          .ifPresent(field -> fields.put(field.key(), field));
    }
    return fields;
  }

  static Optional<Field<?>> field(String key, Fields given, FieldReader values) {
    Field.Type type = given.get("type").required().choice(Field.DECLARABLE).orElse(null);
    if (type == null) {
      return Optional.empty();
    }
    Value of = type == Field.Type.CHOICE ? given.get("of").required() : given.get("of");
    Field<?> bare =
        new Field<>(
            key,
            type,
            of.words(Value::text),
            given.get("least").whole(-Limits.NUMBER, Limits.NUMBER).orElse(0),
            given.get("most").whole(-Limits.NUMBER, Limits.NUMBER).orElse(Limits.NUMBER),
            null,
            given.get("times").whole(1, Limits.ACTIONS).orElse(1));
    Value usual = given.get("default");
    Object otherwise = Map.of(Field.Type.RECTANGLES, List.of(), Field.Type.TEXT, "").get(type);
    return Optional.of(
        bare.withUsual(
            type == Field.Type.POINT && usual.is(Field.HERE)
                ? Field.HERE
                : values.read(bare, usual).orElse(otherwise)));
  }

  private static Stream<Manifest.Sign> signs(Value entry, Map<String, Field<?>> memory) {
    Fields fields = entry.fields("label", "ring", "cone", "angle");
    return Stream.of(Manifest.Sign.Kind.values())
        .filter(kind -> fields.has(Names.word(kind)))
        .flatMap(
            kind -> {
              Value given = fields.get(Names.word(kind));
              List<String> keys =
                  given.words(key -> key.oneOf(memory.keySet(), "value.unknown-word"));
              return keys.stream().map(memory::get).map(Field::type).toList().equals(kind.types())
                  ? Stream.of(new Manifest.Sign(kind, keys))
                  : given
                      .<Manifest.Sign>wrong(
                          null, "memory.bad-sign", kind.types().stream().map(Names::word).toList())
                      .stream();
            });
  }
}
