package automa.store;

import automa.model.Mistake;
import automa.model.Names;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds files and folders that are nearly part of a rules folder, and so are not read as meant. */
record StrayFiles(List<Path> layers, RuleFiles files) {
  private static final Pattern BACKUP = Pattern.compile(".*(~|\\.(bak|old|orig|off|disabled|swp))");
  private static final Pattern RULE =
      Pattern.compile("(?ms)^\\s*rule\\s.*?\\bwhen\\b.*?\\bthen\\b");

  /** Either those that look set aside on purpose, or the others. */
  List<Mistake> find(boolean backups) {
    List<Mistake> found = new ArrayList<>();
    for (Path layer : layers.stream().filter(each -> !Shipped.holds(each)).toList()) {
      for (Path file : TextFile.under(layer, "")) {
        if (BACKUP.matcher(Names.key(file.toString())).matches() == backups) {
          stray(layer.relativize(file), file).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private Optional<Mistake> stray(Path inside, Path file) {
    String name = Names.key(inside.getFileName().toString());
    String top = inside.getName(0).toString();
    List<String> kinds = Stream.of(Pack.Kind.values()).map(Names::word).toList();
    Optional<Phrase> folder =
        Names.didYouMean(top, kinds)
            .filter(any -> inside.getNameCount() > 2 && !kinds.contains(top));
    if (folder.isPresent()) {
      return Optional.of(
          Mistake.at(file.toString(), 0, "rules.not-a-pack", top).mendedBy(folder.get()));
    }
    if (files.wasRead(file) || name.matches(".*\\.(md|html?|drl|json)")) {
      return Optional.empty();
    }
    String text = text(file);
    Mistake unread = Mistake.at(file.toString(), 0, "rules.not-read");
    if (name.matches(".*(drl|dlr|drools).*")
        || (name.matches(".*\\.(txt|rules?|rtf|dr)|[^.]*")
            && !name.startsWith("readme")
            && RULE.matcher(text).find())) {
      return Optional.of(unread.mendedBy(Phrase.of("mend.drl-name")));
    }
    boolean nearlyYaml =
        name.matches(".*\\.(ya?ml|yam|ymal)\\b.*|(game|pack|en|ja)\\..*")
            && !text.contains("automa:");
    return nearlyYaml
        ? Optional.of(unread.mendedBy(Phrase.of("mend.yaml-name")))
        : Optional.empty();
  }

  private static String text(Path file) {
    try {
      return TextFile.read(file, "");
    } catch (Refusal notText) {
      return "";
    }
  }
}
