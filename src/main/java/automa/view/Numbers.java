package automa.view;

import static java.util.Objects.requireNonNull;

import automa.model.Manifest;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleSet;
import automa.model.Setting;
import automa.store.Plain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The settings that count with some packs on, built in and declared, in words. */
public record Numbers(RuleSet rules, Set<String> packs, Words words) {
  private static final Pattern UNITS = Pattern.compile("\\.(cm|in)\\b");

  public List<Setting> all() {
    Collection<Setting> declared = rules.declared(packs, Manifest::settings).values();
    return Stream.concat(rules.builtIn().values().stream(), declared.stream()).toList();
  }

  /** Without those of the other units. */
  public List<Setting> inUse() {
    String own = Names.word(words.scale().units());
    return all().stream().filter(setting -> units(setting).orElse(own).equals(own)).toList();
  }

  public boolean isBuiltIn(Setting setting) {
    return setting.equals(rules.builtIn().get(setting.key()));
  }

  /** Those that it alone is for. */
  public static Optional<String> units(Setting setting) {
    return UNITS.matcher(setting.key()).results().findFirst().map(found -> found.group(1));
  }

  private static String withoutUnits(Setting setting) {
    return UNITS.matcher(setting.key()).replaceFirst("");
  }

  public String label(Setting setting) {
    return isBuiltIn(setting)
        ? words.sayOr("card.number." + withoutUnits(setting), setting.key())
        : words.say("setting." + setting.key());
  }

  /** Whatever says that it needs checking against the book. */
  public static List<Phrase> notes(Setting setting) {
    List<Phrase> notes = new ArrayList<>();
    if (setting.assumed()) {
      notes.add(Phrase.of("card.assumed"));
    }
    if (!setting.page().isEmpty() && (setting.assumed() || !setting.toCheck())) {
      notes.add(Phrase.of("card.page", setting.page()));
    }
    return notes;
  }

  String labelWithNotes(Setting setting) {
    return notes(setting).isEmpty()
        ? label(setting)
        : words.say("card.noted", label(setting), notes(setting));
  }

  /** The value of the setting that has this key, or else the key. */
  public String value(String key) {
    return Optional.ofNullable(rules.known(packs, Manifest::settings, key))
        .or(() -> Optional.ofNullable(rules.builtIn().get(key)))
        .or(() -> inUse().stream().filter(setting -> withoutUnits(setting).equals(key)).findFirst())
        .map(this::value)
        .orElse(key);
  }

  public String value(Setting setting) {
    Object value = setting.value();
    return words.say(
        "{0}",
        switch (setting.field().type()) {
          case FLAG -> Phrase.of(value.equals(true) ? "ask.yes" : "ask.no");
          case CHOICES ->
              ((List<?>) value)
                  .stream().distinct().sorted(Comparator.comparing(Object::toString)).toList();
          case LENGTH -> requireNonNull(setting.field().initial(words.scale(), null));
          default -> value.equals(Integer.MAX_VALUE) ? Phrase.of("card.no-limit") : Plain.of(value);
        });
  }
}
