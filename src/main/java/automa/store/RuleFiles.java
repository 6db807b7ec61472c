package automa.store;

import automa.model.Mistake;
import automa.model.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Opens the files of a rules folder, and gathers all their mistakes with their source lines. */
final class RuleFiles {
  private final List<Mistake> mistakes = new ArrayList<>();
  private final List<Mistakes> documents = new ArrayList<>();
  private final Map<String, String> texts = new HashMap<>();

  boolean wasRead(Path file) {
    return texts.containsKey(shown(file));
  }

  Optional<String> text(Path file) {
    Optional<String> text = attempt(() -> TextFile.read(file, shown(file)));
    text.ifPresent(read -> texts.put(shown(file), read));
    return text;
  }

  /** The one document in a file that need not be there. */
  Optional<Value> yaml(Path file) {
    return Files.exists(file)
        ? text(file).flatMap(text -> attempt(() -> parse(file, text)))
        : Optional.empty();
  }

  private Value parse(Path file, String text) {
    Mistakes found = new Mistakes(shown(file));
    Value document = YamlParser.document(file.getFileName().toString(), text, found);
    Fields.checkFormat(document, Layers.FORMAT);
    documents.add(found);
    return document;
  }

  <T> Optional<T> attempt(Supplier<T> reading) {
    try {
      return Optional.of(reading.get());
    } catch (Refusal refusal) {
      mistakes.addAll(refusal.mistakes());
      return Optional.empty();
    }
  }

  void note(Mistake mistake) {
    mistakes.add(mistake);
  }

  List<Mistake> mistakes() {
    Set<Mistake> all = new LinkedHashSet<>(mistakes);
    documents.forEach(each -> all.addAll(each.found()));
    return all.stream().map(this::quoted).toList();
  }

  Mistake quoted(Mistake mistake) {
    return mistake.quoting(texts.getOrDefault(mistake.file(), ""));
  }

  static String shown(Path file) {
    return Shipped.holds(file) ? "rules/" + Shipped.rules().relativize(file) : file.toString();
  }
}
