package automa.packs;

import automa.format.DeclaredNames;
import automa.format.Fields;
import automa.format.MemoryReader;
import automa.format.Placement;
import automa.format.Value;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Objective;
import automa.model.Scale;
import automa.model.Slot;
import automa.words.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

  static Manifest read(
      Fields pack, Scale scale, List<Value> allSettings, List<Value> settingsAbove) {
    MemoryReader values = new MemoryReader(new Placement(null, scale));
    List<Slot> memory = slots(pack.get("memory"), values);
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
        slots(pack.get("gangMemory"), values),
        events,
        objectives,
        pack.get("show").items().stream().flatMap(sign -> signs(sign, memory)).toList(),
        Declarations.settings(pack.get("settings"), allSettings, settingsAbove, values),
        Declarations.states(pack.get("states"), memory),
        Declarations.questions(pack.get("questions")));
  }

  static List<Value> declared(Value mapping) {
    List<Value> entries = Fields.entries(mapping, key -> true);
    DeclaredNames seen = new DeclaredNames();
    entries.forEach(entry -> seen.declare(Names.keyword(entry.label()), entry));
    return entries;
  }

  private static List<Slot> slots(Value mapping, MemoryReader values) {
    return declared(mapping).stream()
        .flatMap(
            entry ->
                slot(
                    entry.label(),
                    entry.fields("type", "of", "least", "most", "default", "times", "notes"),
                    values)
                    .stream())
        .toList();
  }

  static Optional<Slot> slot(String key, Fields fields, MemoryReader values) {
    return fields
        .get("type")
        .required()
        .choice(Slot.Type.class)
        .map(
            type -> {
              Value of = type == Slot.Type.CHOICE ? fields.get("of").required() : fields.get("of");
              Slot bare =
                  new Slot(
                      key,
                      type,
                      of.words().stream().flatMap(word -> word.text().stream()).toList(),
                      fields.get("least").whole(-Limits.NUMBER, Limits.NUMBER).orElse(0),
                      fields.get("most").whole(-Limits.NUMBER, Limits.NUMBER).orElse(Limits.NUMBER),
                      null,
                      fields.get("times").whole(1, Limits.ACTIONS).orElse(1));
              return new Slot(
                  bare.key(),
                  type,
                  bare.choices(),
                  bare.least(),
                  bare.most(),
                  usual(bare, fields.get("default"), values),
                  bare.times());
            });
  }

  /** A default length stays as written, since the table's units are not known yet. */
  private static @Nullable Object usual(Slot slot, Value given, MemoryReader values) {
    return switch (slot.type()) {
      case LENGTH -> given.length().orElse(null);
      case POINT -> given.is(Slot.HERE) ? Slot.HERE : values.value(slot, given).orElse(null);
      case RECTANGLES -> values.value(slot, given).orElse(List.of());
      case TEXT -> given.text().orElse("");
      default -> values.value(slot, given).orElse(null);
    };
  }

  private static Stream<Manifest.Sign> signs(Value entry, List<Slot> memory) {
    Fields fields = entry.fields("label", "ring", "cone", "angle");
    return Stream.of(Manifest.Sign.Kind.values())
        .filter(kind -> fields.has(Names.word(kind)))
        .flatMap(
            kind -> {
              Value given = fields.get(Names.word(kind));
              List<Slot> slots =
                  given.words().stream()
                      .flatMap(
                          key ->
                              key
                                  .oneOf(
                                      memory.stream().map(Slot::key).toList(), "value.unknown-word")
                                  .stream())
                      .flatMap(key -> memory.stream().filter(slot -> slot.key().equals(key)))
                      .toList();
              return slots.stream().map(Slot::type).toList().equals(kind.types())
                  ? Stream.of(new Manifest.Sign(kind, slots.stream().map(Slot::key).toList()))
                  : given
                      .<Manifest.Sign>wrong(
                          null, "memory.bad-sign", kind.types().stream().map(Names::word).toList())
                      .stream();
            });
  }
}
