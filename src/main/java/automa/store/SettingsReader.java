package automa.store;

import automa.model.Field;
import automa.model.Length;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Scale;
import automa.model.Settings;
import automa.model.Span;
import automa.model.Stick;
import automa.model.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads game.yaml. */
final class SettingsReader {
  /** Those of any manifest, and the numbers that only game.yaml has. */
  static final List<String> KEYS =
      Stream.of(
              keysUnder(""),
              List.of("assumed", "confirmed", "salience"),
              List.of(ManifestReader.KEYS))
          .flatMap(List::stream)
          .toList();

  private SettingsReader() {}

  /** A setting that the upper file leaves out keeps its value from the lower. */
  static Node overlay(Node lower, Node upper) {
    if (upper.absent()) {
      return lower;
    }
    if (!(lower instanceof Node.Entries below && upper instanceof Node.Entries above)) {
      return upper;
    }
    Map<String, Node.Entry> inherited = new LinkedHashMap<>();
    below.entries().forEach(entry -> inherited.put(Names.keyword(entry.key()), entry));
    List<Node.Entry> entries = new ArrayList<>();
    for (Node.Entry entry : above.entries()) {
      Node.Entry old = inherited.remove(Names.keyword(entry.key()));
      Node value = old == null ? entry.value() : overlay(old.value(), entry.value());
      entries.add(new Node.Entry(entry.key(), entry.line(), value));
    }
    entries.addAll(inherited.values());
    return new Node.Entries(entries, upper.line());
  }

  /**
   * As mappings, which can be laid over one another. A bare value, as in "fleeAt: 3", changes the
   * default of a setting declared elsewhere, and a list of effects adds to those beneath it.
   */
  static Node spelledOut(Node manifest) {
    return map(
        manifest,
        key ->
            switch (Names.keyword(key.key())) {
              case "settings" -> map(key.value(), SettingsReader::asMapping);
              case "effects" -> asKeys(key.value());
              default -> key.value();
            });
  }

  private static Node asKeys(Node list) {
    List<Node.Entry> keys = new ArrayList<>();
    for (Node item : list instanceof Node.Items several ? several.items() : List.of(list)) {
      if (!(item instanceof Node.Text name) || name.blank()) {
        return list;
      }
      keys.add(new Node.Entry(name.text(), name.line(), new Node.Text("true", false, name.line())));
    }
    return new Node.Entries(keys, list.line());
  }

  private static Node asMapping(Node.Entry setting) {
    Node.Entry usual = new Node.Entry("default", setting.line(), setting.value());
    return setting.value() instanceof Node.Entries
        ? setting.value()
        : new Node.Entries(List.of(usual), setting.line());
  }

  private static Node map(Node mapping, Function<Node.Entry, Node> value) {
    if (!(mapping instanceof Node.Entries all)) {
      return mapping;
    }
    List<Node.Entry> entries = new ArrayList<>();
    all.entries()
        .forEach(old -> entries.add(new Node.Entry(old.key(), old.line(), value.apply(old))));
    return new Node.Entries(entries, all.line());
  }

  /** The value of each built-in setting, by its key. */
  static Map<String, Object> read(Value document) {
    Map<String, Object> values = new HashMap<>();
    Fields all = Fields.of(document, KEYS);
    read(all, "", values);
    document.mistakes().refuseIfAny();
    return values;
  }

  private static List<String> keysUnder(String start) {
    return Settings.FIELDS.stream()
        .map(Field::key)
        .filter(key -> key.startsWith(start))
        .map(key -> key.substring(start.length()).split("\\.", 2)[0])
        .distinct()
        .toList();
  }

  private static void read(Fields given, String start, Map<String, Object> values) {
    for (String part : keysUnder(start)) {
      String key = start + part;
      Value value = given.get(part);
      // One length will do for both units.
      boolean both = !value.isMapping() && keysUnder(key + ".cm.").isEmpty();
      for (Field<?> field : Settings.FIELDS) {
        if (field.key().equals(key)
            || (both && List.of(key + ".cm", key + ".in").contains(field.key()))) {
          values.put(field.key(), FieldReader.plain(field, value.required()).orElse(Length.of(0)));
        }
      }
      if (!values.containsKey(key) && !values.containsKey(key + ".cm")) {
        read(Fields.of(value, keysUnder(key + ".")), key + ".", values);
      } else if (key.startsWith("sticks")
          && values.get(key) instanceof Length length
          && length.stick() != null) {
        value.wrong(null, "settings.stick-of-stick");
      }
    }
  }

  /** Notes each stick that is longer than the next, at the place where the sticks were written. */
  static void checkOrder(Settings settings, Value written) {
    Stick[] sticks = Stick.values();
    for (Units units : Units.values()) {
      Scale scale = new Scale(settings, units);
      for (int i = 1; i < sticks.length; i++) {
        double shorter = Span.snap(scale.of(sticks[i - 1].length()));
        double longer = Span.snap(scale.of(sticks[i].length()));
        if (shorter > longer) {
          Phrase first = Phrase.of("page.choice." + Names.word(sticks[i - 1]));
          Phrase next = Phrase.of("page.choice." + Names.word(sticks[i]));
          written.wrong(
              null, "settings.stick-order", first, shorter, next, longer, Names.word(units));
        }
      }
    }
  }
}
