package automa.view;

import static java.util.Objects.requireNonNull;

import automa.format.MemoryWriter;
import automa.model.Assumptions;
import automa.model.Length;
import automa.model.Manifest;
import automa.model.RuleSet;
import automa.model.Setting;
import automa.model.Slot;
import automa.words.Names;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The settings that count with some packs on, built in and declared, in words. */
public record Numbers(RuleSet rules, Set<String> packs, Words words) {
  private static final Pattern UNITS = Pattern.compile("\\.(cm|in)\\b");

  /**
   * One setting.
   *
   * @param key its place in game.yaml; a declared one's name
   * @param declared null for a built-in one
   * @param toCheck it is assumed, or was until the player confirmed it
   */
  public record Entry(
      String key,
      String label,
      Object value,
      @Nullable Slot declared,
      boolean toCheck,
      boolean assumed,
      String page) {

    /** The key without the units that it is for. */
    String general() {
      return UNITS.matcher(key).replaceFirst("");
    }

    /** Those that it alone is for. */
    Optional<String> units() {
      return UNITS.matcher(key).results().findFirst().map(found -> found.group(1));
    }

    /** Whatever says that it needs checking against the book. */
    List<Phrase> notes() {
      List<Phrase> notes = new ArrayList<>();
      if (assumed) {
        notes.add(Phrase.of("card.assumed"));
      }
      if (!page.isEmpty() && (assumed || !toCheck)) {
        notes.add(Phrase.of("card.page", page));
      }
      return notes;
    }
  }

  public List<Entry> all() {
    List<Entry> all = new ArrayList<>();
    rules.settings().byKey().forEach((key, value) -> all.add(builtIn(key, value)));
    rules.declared(packs, Manifest::settings).values().forEach(setting -> all.add(entry(setting)));
    return all;
  }

  /** Without those of the other units. */
  List<Entry> inUse() {
    return all().stream()
        .filter(
            entry ->
                entry
                    .units()
                    .filter(units -> !units.equals(Names.word(words.scale().units())))
                    .isEmpty())
        .toList();
  }

  private Entry builtIn(String key, Object value) {
    Assumptions assumed = rules.assumptions();
    return new Entry(
        key,
        words.sayOr("card.number." + UNITS.matcher(key).replaceFirst(""), key),
        value,
        null,
        assumed.pages().containsKey(key),
        assumed.include(key),
        assumed.pages().getOrDefault(key, ""));
  }

  private Entry entry(Setting setting) {
    Slot slot = setting.slot();
    return new Entry(
        slot.key(),
        words.say("setting." + slot.key()),
        requireNonNull(slot.usual()),
        slot,
        setting.standing() == Setting.Standing.ASSUMED,
        rules.assumptions().include(setting),
        setting.page());
  }

  /** A declared setting's label, with its notes. */
  String label(Setting setting) {
    Entry entry = entry(setting);
    return entry.notes().isEmpty()
        ? entry.label()
        : words.say("card.noted", entry.label(), entry.notes());
  }

  /** The value of the setting that has this key, or else the key. */
  String value(String key) {
    return Optional.ofNullable(rules.known(packs, Manifest::settings, key))
        .map(this::entry)
        .or(
            () ->
                Optional.ofNullable(rules.settings().byKey().get(key))
                    .map(value -> builtIn(key, value)))
        .or(() -> inUse().stream().filter(entry -> entry.general().equals(key)).findFirst())
        .map(this::value)
        .orElse(key);
  }

  String value(Entry entry) {
    Object value = entry.value();
    if (value instanceof Boolean flag) {
      return words.say(flag ? "ask.yes" : "ask.no");
    }
    if (value instanceof Set<?> set) {
      return words.say("{0}", set.stream().sorted(Comparator.comparing(Object::toString)).toList());
    }
    if (value instanceof Length) {
      return words.say(
          "{0}",
          entry.declared() == null
              ? value
              : requireNonNull(entry.declared().initial(words.scale(), null)));
    }
    return value.equals(Integer.MAX_VALUE)
        ? words.say("card.no-limit")
        : words.say("{0}", MemoryWriter.plain(value));
  }
}
