package automa.packs;

import automa.format.Fields;
import automa.format.Value;
import automa.words.Language;
import automa.words.Mistake;
import automa.words.Phrase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
                      for (Value entry : Fields.entries(document, key -> true)) {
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

  /** Messages that a language lacks. Play goes on without them, in the other language. */
  List<Mistake> untranslated() {
    List<Mistake> flaws = new ArrayList<>();
    places.forEach(
        (key, place) ->
            messages.forEach(
                (language, words) -> {
                  if (!words.containsKey(key)) {
                    flaws.add(
                        files.quoted(
                            Mistake.at(
                                place.mistakes().file(),
                                place.line(),
                                "settings.untranslated",
                                key,
                                language.code())));
                  }
                }));
    return flaws;
  }
}
