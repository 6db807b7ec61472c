package automa.store;

import automa.drools.RuleCheck;
import automa.facts.Verbs;
import automa.model.Language;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    messages.forEach(
        (language, words) ->
            files
                .yaml(folder.resolve("messages").resolve(language.code() + ".yaml"))
                .ifPresent(
                    document -> {
                      for (Value entry : Fields.entries(document)) {
                        entry
                            .text()
                            .filter(
                                text -> !entry.label().equals("format") && wellFormed(text, entry))
                            .ifPresent(
                                text -> {
                                  words.put(entry.label(), text);
                                  places.put(entry.label(), entry);
                                });
                      }
                    }));
  }

  private static boolean wellFormed(String message, Value where) {
    try {
      return !message.contains("{") || Phrase.pattern(message) != null;
    } catch (IllegalArgumentException e) {
      return where.wrong(Phrase.of("mend.message"), "settings.bad-message").isPresent();
    }
  }

  Map<Language, Map<String, String>> all() {
    return Map.copyOf(messages);
  }

  /** Messages that nearly have the name of one which the rules want, and lack. */
  List<Mistake> misspelt(RuleSet rules) {
    Set<String> wanted = new TreeSet<>(Declarations.labels(rules.game()).keySet());
    rules
        .packs()
        .values()
        .forEach(pack -> wanted.addAll(Declarations.labels(pack.manifest()).keySet()));
    RuleCheck.firstArguments(rules.files(), "orders.step")
        .forEach(verb -> wanted.add("step." + verb));
    List<String> lacking = wanted.stream().filter(key -> !places.containsKey(key)).toList();
    Stream.concat(Verbs.ALL.stream(), RuleCheck.firstArguments(rules.files(), "worded").stream())
        .forEach(verb -> wanted.add("step." + verb));
    List<Mistake> found = new ArrayList<>();
    places.forEach(
        (key, place) ->
            Names.didYouMean(key, lacking)
                .filter(any -> !wanted.contains(key))
                .ifPresent(
                    mend -> found.add(at(place, "settings.unused-message", key).mendedBy(mend))));
    return found;
  }

  private Mistake at(Value place, String key, Object... values) {
    return files.quoted(Mistake.at(place.mistakes().file(), place.line(), key, values));
  }

  /** Messages that a language lacks. Play goes on without them, in the other language. */
  List<Mistake> untranslated() {
    List<Mistake> flaws = new ArrayList<>();
    places.forEach(
        (key, place) ->
            messages.forEach(
                (language, words) -> {
                  if (!words.containsKey(key)) {
                    flaws.add(at(place, "settings.untranslated", key, language.code()));
                  }
                }));
    return flaws;
  }
}
