package automa.packs;

import static java.util.Objects.requireNonNull;

import automa.format.Fields;
import automa.format.Mistakes;
import automa.format.Node;
import automa.format.TextFile;
import automa.format.Value;
import automa.model.Manifest;
import automa.model.Pack;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Settings;
import automa.model.Units;
import automa.rulebook.RuleText;
import automa.words.Language;
import automa.words.Mistake;
import automa.words.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays folders of rules over one another. A rule takes the place of one of the same name in a lower
 * folder; in a pack it does so only while the pack is on.
 */
final class Layers {
  private static final String MANIFEST = "pack.yaml";

  private final RuleFiles files;
  private final boolean withPacks;
  private final List<RuleSet.Drl> drl = new ArrayList<>();
  private final Map<String, Pack> packs = new TreeMap<>();
  private final List<Value> switchedOff = new ArrayList<>();
  private final List<Value> named = new ArrayList<>();
  private final Map<String, Node> manifests = new HashMap<>();
  private Node merged = new Node.Text("", true, 1);
  private @Nullable Settings settings;

  Layers(RuleFiles files, boolean withPacks) {
    this.withPacks = withPacks;
    this.files = files;
  }

  void settings(Path folder) {
    files
        .yaml(folder.resolve(RulesFolder.SETTINGS))
        .ifPresent(
            own -> {
              Node all = SettingsReader.overlay(merged, own.node());
              files
                  .attempt(
                      () ->
                          SettingsReader.read(Value.of(RulesFolder.SETTINGS, all, own.mistakes())))
                  .ifPresent(
                      read -> {
                        settings = read;
                        merged = all;
                        Fields.entries(own, key -> false).stream()
                            .filter(entry -> Names.keyword(entry.label()).equals("switchoff"))
                            .forEach(list -> switchedOff.addAll(list.words()));
                      });
            });
  }

  /** Takes in a folder's rules, and gives the folders of its packs. */
  List<Path> add(Path folder) {
    List<RuleSet.Drl> added = new ArrayList<>();
    Map<Path, String> homes = new TreeMap<>();
    for (Path file : TextFile.under(folder, ".drl", ".yaml")) {
      Path inside = folder.relativize(file);
      Optional<Pack.Kind> kind =
          Stream.of(Pack.Kind.values())
              .filter(each -> inside.startsWith(Names.word(each)))
              .findFirst();
      if (kind.isPresent() && !withPacks) {
        continue;
      }
      boolean rules = Names.key(inside.toString()).endsWith(".drl");
      if (kind.isPresent() && inside.getNameCount() == 2) {
        if (rules) {
          files.note(Mistake.at(RuleFiles.shown(file), 0, "rules.loose-in-packs"));
        }
        continue;
      }
      String pack =
          kind.map(
                  each ->
                      homes.computeIfAbsent(
                          folder.resolve(inside.subpath(0, 2)), home -> manifest(each, home)))
              .orElse("");
      if (rules) {
        files
            .text(file)
            .ifPresent(text -> added.add(new RuleSet.Drl(RuleFiles.shown(file), text, pack)));
      }
    }
    if (!drl.isEmpty()) {
      Set<List<String>> replacing =
          RuleText.in(added).stream()
              .map(rule -> List.of(rule.pack(), rule.name()))
              .collect(Collectors.toSet());
      drl.replaceAll(
          file -> RuleText.without(file, name -> replacing.contains(List.of(file.pack(), name))));
    }
    drl.addAll(added);
    return List.copyOf(homes.keySet());
  }

  private String manifest(Pack.Kind kind, Path home) {
    String name = Names.tidy(home.getFileName().toString());
    String id = kind.id(name);
    Optional<Value> own = files.yaml(home.resolve(MANIFEST));
    Node below = manifests.getOrDefault(id, new Node.Text("", true, 1));
    Node all = own.map(document -> SettingsReader.overlay(below, document.node())).orElse(below);
    manifests.put(id, all);
    Fields fields =
        Value.of(MANIFEST, all, own.map(Value::mistakes).orElse(new Mistakes("")))
            .fields(ManifestReader.KEYS);
    Function<String, Set<String>> rules =
        key -> {
          named.addAll(fields.get(key).words());
          return fields.get(key).words().stream()
              .flatMap(rule -> rule.text().stream())
              .collect(Collectors.toUnmodifiableSet());
        };
    Manifest manifest = ManifestReader.read(fields, new Scale(requireNonNull(settings), Units.CM));
    Pack pack =
        new Pack(
            kind,
            name,
            rules.apply("switchOff"),
            fields.has("keep") ? rules.apply("keep") : null,
            manifest);
    packs.merge(id, pack, (lower, upper) -> upper.switchingOff(lower.switchOff()));
    return id;
  }

  RuleSet finish(Map<Language, Map<String, String>> messages) {
    if (!packs.isEmpty() || !switchedOff.isEmpty()) {
      settleNames();
    }
    return new RuleSet(
        requireNonNull(settings), messages, List.copyOf(drl), Collections.unmodifiableMap(packs));
  }

  private void settleNames() {
    Map<String, String> firstPack = new HashMap<>();
    drl.sort(Comparator.comparing(RuleSet.Drl::pack));
    drl.replaceAll(
        file ->
            RuleText.renamed(
                file,
                name -> {
                  if (firstPack.computeIfAbsent(name, unused -> file.pack()).equals(file.pack())) {
                    return name;
                  }
                  // Packs are compiled together, so a second rule of one name needs a name of its
                  // own.
                  Pack pack = requireNonNull(packs.get(file.pack()));
                  packs.put(pack.id(), pack.switchingOff(List.of(name)));
                  return name + " (" + pack.name() + ")";
                }));
    Stream.concat(named.stream(), switchedOff.stream())
        .forEach(
            entry ->
                entry
                    .text()
                    .filter(name -> !firstPack.containsKey(name) && !wasShipped(name))
                    .ifPresent(
                        name ->
                            entry.wrong(
                                Names.mend(name, firstPack.keySet()), "rules.no-such-rule", name)));
    Set<String> off =
        switchedOff.stream().flatMap(rule -> rule.text().stream()).collect(Collectors.toSet());
    if (!off.isEmpty()) {
      drl.replaceAll(file -> RuleText.without(file, off::contains));
    }
  }

  /** Deleting a shipped rule must not break the packs that name it. */
  private static boolean wasShipped(String rule) {
    return TextFile.under(Shipped.rules(), ".drl").stream()
        .anyMatch(file -> TextFile.read(file, file.toString()).contains("rule \"" + rule + "\""));
  }
}
