package automa.store;

import static java.util.Objects.requireNonNull;

import automa.drools.RuleCheck;
import automa.facts.Verbs;
import automa.model.Effect;
import automa.model.Language;
import automa.model.Manifest;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.RuleSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The messages of some folders, the later over the earlier. */
final class MessageFiles {

  private final RuleFiles files;
  private final Map<Language, Map<String, String>> messages = new EnumMap<>(Language.class);
  private final Map<String, Value> places = new LinkedHashMap<>();

  MessageFiles(RuleFiles files) {
    this.files = files;
    Stream.of(Language.values()).forEach(language -> messages.put(language, new HashMap<>()));
  }

  void read(Path folder) {
    for (Language language : Language.values()) {
      Optional<Value> file = files.yaml(folder.resolve("messages/" + language.code() + ".yaml"));
      for (Value entry : file.map(Value::entries).orElse(List.of())) {
        String text = entry.text().orElse(null);
        if (text != null && !entry.label().equals("format") && wellFormed(text, entry)) {
          requireNonNull(messages.get(language)).put(entry.label(), text);
          places.put(entry.label(), entry);
        }
      }
    }
  }

  private static boolean wellFormed(String message, Value where) {
    try {
      return !message.contains("{") || Phrase.pattern(message) != null;
    } catch (IllegalArgumentException e) {
      return where.wrong(Phrase.of("mend.message"), "settings.bad-message").isPresent();
    }
  }

  /** With no message of its own in any language, a declared thing goes by its name. */
  Map<Language, Map<String, String>> all(Manifest game, Collection<Pack> packs) {
    Map<String, String> labels = labels(game, packs);
    labels.keySet().removeIf(places::containsKey);
    Map<Language, Map<String, String>> all = new EnumMap<>(Language.class);
    messages.forEach(
        (language, words) ->
            all.computeIfAbsent(language, unused -> new HashMap<>(labels)).putAll(words));
    return all;
  }

  private static Map<String, String> labels(Manifest game, Collection<Pack> packs) {
    Map<String, String> labels = new HashMap<>();
    for (Manifest each :
        Stream.concat(Stream.of(game), packs.stream().map(Pack::manifest)).toList()) {
      each.settings().keySet().forEach(name -> labels.put("setting." + name, name));
      each.states().keySet().forEach(name -> labels.put("state." + name, name));
      each.effects().keySet().stream()
          .filter(name -> Effect.named(name).isEmpty())
          .forEach(name -> labels.put("effect." + name, name));
      each.questions()
          .keySet()
          .forEach(name -> labels.put("question." + name, "{0}: " + name + "?"));
    }
    return labels;
  }

  /** Messages that nearly have the name of one which the rules want, and lack. */
  List<Mistake> misspelt(RuleSet rules) {
    Set<String> wanted = new TreeSet<>(labels(rules.game(), rules.packs().values()).keySet());
    RuleCheck.firstArguments(rules.files(), "orders.step")
        .forEach(verb -> wanted.add("step." + verb));
    List<String> lacking = wanted.stream().filter(key -> !places.containsKey(key)).toList();
    Verbs.ALL.forEach(verb -> wanted.add("step." + verb));
    RuleCheck.firstArguments(rules.files(), "worded").forEach(verb -> wanted.add("step." + verb));
    List<Mistake> found = new ArrayList<>();
    for (String key : places.keySet()) {
      Optional<Phrase> meant = Names.didYouMean(key, lacking);
      if (meant.isPresent() && !wanted.contains(key)) {
        found.add(at("settings.unused-message", key).mendedBy(meant.get()));
      }
    }
    return found;
  }

  /** A plot with no words for its goals would leave its player with nothing to aim at. */
  List<Mistake> faultyGoals(RuleSet rules) {
    List<Mistake> found = new ArrayList<>();
    for (String plot : rules.names(Pack.Kind.PLOTS)) {
      for (String key : List.of("pack." + plot + ".attacker", "pack." + plot + ".defender")) {
        if (!places.containsKey(key)) {
          found.add(Mistake.of("settings.no-message", key));
        } else if (Phrase.pattern(places.get(key).typed()).getFormats().length > 0) {
          found.add(at("settings.goal-value", key));
        }
      }
    }
    return found;
  }

  /** At the message whose key is the first of these values. */
  private Mistake at(String key, Object... values) {
    Value place = requireNonNull(places.get((String) values[0]));
    return files.quoted(Mistake.at(place.mistakes().file(), place.line(), key, values));
  }

  /** Messages that a language lacks. Play goes on without them, in the other language. */
  List<Mistake> untranslated() {
    List<Mistake> flaws = new ArrayList<>();
    for (String key : places.keySet()) {
      for (Language language : Language.values()) {
        if (!requireNonNull(messages.get(language)).containsKey(key)) {
          flaws.add(at("settings.untranslated", key, language.code()));
        }
      }
    }
    return flaws;
  }
}
