package automa.files;

import automa.table.RuleSet;
import automa.table.Settings;
import automa.words.Language;
import automa.words.Mistake;
import automa.words.Phrase;
import automa.words.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a rules folder into one rule set. */
public record RulesFolder(Path folder) {
  private static final String SETTINGS = "game.yaml";
  private static final Set<String> PACKS = Set.of("behaviours", "variants");

  /** The folder that was asked for, or ./rules if it has settings, or else the built-in one. */
  public static RulesFolder choose(@Nullable Path asked) {
    if (asked != null) {
      return new RulesFolder(asked);
    }
    Path here = Path.of("rules");
    return new RulesFolder(Files.exists(here.resolve(SETTINGS)) ? here : Shipped.rules());
  }

  /** Settings and messages that the folder lacks come from the built-in ones; rules never do. */
  public RuleSet read() {
    if (!Files.isRegularFile(folder.resolve(SETTINGS))) {
      throw new Refusal(Mistake.at(folder.toString(), 0, "rules.no-folder"));
    }
    RulesFolder shipped = new RulesFolder(Shipped.rules());
    Value own = yaml(folder.resolve(SETTINGS));
    Node all =
        SettingsReader.overlay(shipped.yaml(shipped.folder.resolve(SETTINGS)).node(), own.node());
    Settings settings = SettingsReader.read(Value.of(SETTINGS, all, own.mistakes()));
    Map<Language, Map<String, String>> messages = new EnumMap<>(Language.class);
    for (Language language : Language.values()) {
      Map<String, String> words = shipped.messages(language);
      words.putAll(messages(language));
      messages.put(language, Map.copyOf(words));
    }
    List<RuleSet.Drl> files =
        TextFile.under(folder, ".drl").stream()
            .filter(file -> !PACKS.contains(folder.relativize(file).getName(0).toString()))
            .map(file -> new RuleSet.Drl(shown(file), TextFile.read(file, shown(file))))
            .toList();
    return new RuleSet(settings, Map.copyOf(messages), files);
  }

  private Map<String, String> messages(Language language) {
    Map<String, String> words = new HashMap<>();
    Path file = folder.resolve("messages").resolve(language.code() + ".yaml");
    if (Files.exists(file)) {
      Value document = yaml(file);
      Fields.checkFormat(document);
      for (Value entry : Fields.entries(document, key -> true)) {
        entry
            .text()
            .filter(text -> wellFormed(text, entry))
            .ifPresent(text -> words.put(entry.label(), text));
      }
      document.mistakes().refuseIfAny();
    }
    return words;
  }

  private static boolean wellFormed(String message, Value where) {
    try {
      return Phrase.pattern(message) != null;
    } catch (IllegalArgumentException e) {
      return where.wrong(Phrase.of("mend.message"), "settings.bad-message").isPresent();
    }
  }

  private Value yaml(Path file) {
    Mistakes mistakes = new Mistakes(shown(file));
    List<Node> documents = new ArrayList<>();
    YamlParser.parse(TextFile.read(file, shown(file)), mistakes, documents::add);
    if (documents.size() > 1) {
      throw mistakes.fatal(documents.get(1).line(), Phrase.of("settings.several"), null);
    }
    Node node = documents.isEmpty() ? new Node.Text("", true, 1) : documents.get(0);
    return Value.of(file.getFileName().toString(), node, mistakes);
  }

  private String shown(Path file) {
    return folder.equals(Shipped.rules()) ? "rules/" + folder.relativize(file) : file.toString();
  }
}
