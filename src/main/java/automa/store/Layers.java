package automa.store;

import static java.util.Objects.requireNonNull;

import automa.drools.DrlFile;
import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import automa.model.Language;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Pack;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Settings;
import automa.model.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lays folders of rules over one another. A rule takes the place of one of the same name in a lower
 * folder; in a pack it does so only while the pack is on.
 */
final class Layers {
  static final int FORMAT = 3;
  static final String MANIFEST = "pack.yaml";

  private static final Value NOTHING =
      Value.of(MANIFEST, new Node.Text("", true, 1), new Mistakes(""));

  private final RuleFiles files;
  private final boolean withPacks;
  private final List<RuleSet.Drl> drl = new ArrayList<>();
  private final Map<String, Pack> packs = new TreeMap<>();

  /** By pack; game.yaml's has the empty id. */
  private final Map<String, Value> manifests = new TreeMap<>();

  private final Map<String, List<Value>> switchedOff = new HashMap<>();
  private final List<Value> kept = new ArrayList<>();
  private final List<Value> confirmed = new ArrayList<>();
  private List<RuleSet.Drl> written = List.of();
  private Map<String, Object> values = Map.of();

  /** Where the topmost folder that has sticks gives them. */
  private Value sticks = NOTHING;

  Layers(RuleFiles files, boolean withPacks) {
    this.withPacks = withPacks;
    this.files = files;
  }

  /** Takes in a folder's game.yaml, and gives its format. */
  int settings(Path folder) {
    Value own = files.yaml(folder.resolve(RulesFolder.SETTINGS)).orElse(NOTHING);
    Value all = over("", own);
    if (own.absent() && !values.isEmpty()) {
      return 1;
    }
    manifests.put("", all);
    files.attempt(() -> SettingsReader.read(all)).ifPresent(read -> values = read);
    switchedOff
        .computeIfAbsent("", unused -> new ArrayList<>())
        .addAll(list(own, "switchoff").orElse(List.of()));
    sticks = entry(own, "sticks").orElse(sticks);
    list(own, "keep").ifPresent(this::keepOnly);
    list(own, "confirmed").ifPresent(confirmed::addAll);
    return Fields.checkFormat(own, FORMAT);
  }

  void addWhatItLacks(Path folder, int format) {
    drl.addAll(OlderRules.lacking(folder, format));
  }

  /** Takes in a folder's rules, and gives the folders of its packs. */
  List<Path> add(Path folder, int format) {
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
            .ifPresent(
                text ->
                    added.add(
                        new RuleSet.Drl(
                            RuleFiles.shown(file), OlderRules.updated(text, format), pack)));
      }
    }
    if (!drl.isEmpty()) {
      Set<String> replacing =
          RuleText.in(added).stream()
              .map(rule -> rule.pack() + "\n" + rule.name())
              .collect(Collectors.toSet());
      drop(rule -> replacing.contains(rule.pack() + "\n" + rule.name()));
    }
    drl.addAll(added);
    return List.copyOf(homes.keySet());
  }

  private String manifest(Pack.Kind kind, Path home) {
    String id = kind.id(Names.tidy(home.getFileName().toString()));
    Value own = files.yaml(home.resolve(MANIFEST)).orElse(NOTHING);
    manifests.put(id, over(id, own));
    switchedOff
        .computeIfAbsent(id, unused -> new ArrayList<>())
        .addAll(list(own, "switchoff").orElse(List.of()));
    return id;
  }

  private Value over(String id, Value own) {
    Value below = manifests.getOrDefault(id, NOTHING);
    return own.absent()
        ? below
        : Value.of(
            own.label(),
            SettingsReader.overlay(below.node(), Declarations.spelledOut(own.node())),
            own.mistakes());
  }

  private static Optional<List<Value>> list(Value manifest, String key) {
    return entry(manifest, key).map(Value::words);
  }

  private static Optional<Value> entry(Value manifest, String key) {
    return Fields.entries(manifest, any -> false).stream()
        .filter(entry -> Names.keyword(entry.label()).equals(key))
        .findFirst();
  }

  /** Of the folders below, only these rules may still order a step. */
  private void keepOnly(List<Value> rules) {
    kept.addAll(rules);
    Set<String> names = texts(rules);
    List<String> groups =
        Stream.of(AgendaGroup.values())
            .filter(AgendaGroup::ordersSteps)
            .map(AgendaGroup::id)
            .toList();
    drop(
        rule ->
            rule.pack().isEmpty() && groups.contains(rule.group()) && !names.contains(rule.name()));
  }

  private void drop(Predicate<RuleText> which) {
    drl.replaceAll(file -> RuleText.without(file, which));
  }

  private static Set<String> texts(List<Value> names) {
    return names.stream()
        .flatMap(rule -> rule.text().stream())
        .collect(Collectors.toUnmodifiableSet());
  }

  RuleSet finish(Map<Language, Map<String, String>> messages) {
    Scale scale = new Scale(Settings.of(values::get), Units.CM);
    SettingsReader.checkOrder(scale.settings(), sticks);
    Map<String, Fields> keys = new TreeMap<>();
    manifests.forEach(
        (id, manifest) ->
            keys.put(
                id,
                id.isEmpty()
                    ? Fields.of(manifest, SettingsReader.KEYS)
                    : manifest.fields(ManifestReader.KEYS)));
    Function<Fields, List<Value>> own = fields -> Fields.entries(fields.get("settings"));
    List<Value> everywhere =
        keys.values().stream().flatMap(fields -> own.apply(fields).stream()).toList();
    Fields gameKeys = requireNonNull(keys.remove(""));
    Declarations declared = Declarations.of(new FieldReader(null, scale), everywhere, confirmed);
    Manifest game = ManifestReader.read(gameKeys, declared, List.of());
    keys.forEach(
        (id, fields) -> {
          kept.addAll(fields.get("keep").words());
          Pack.Kind kind =
              Stream.of(Pack.Kind.values())
                  .filter(each -> id.startsWith(each.id("")))
                  .findFirst()
                  .orElseThrow();
          packs.put(
              id,
              new Pack(
                  kind,
                  id.substring(kind.id("").length()),
                  texts(switchedOff.getOrDefault(id, List.of())),
                  fields.has("keep") ? texts(fields.get("keep").words()) : null,
                  ManifestReader.read(fields, declared, own.apply(gameKeys))));
        });
    settleNames(Fields.entries(gameKeys.get("salience")));
    Map<String, String> labels = Declarations.labels(game);
    packs.values().forEach(pack -> labels.putAll(Declarations.labels(pack.manifest())));
    labels
        .keySet()
        .removeIf(key -> messages.values().stream().anyMatch(words -> words.containsKey(key)));
    Map<Language, Map<String, String>> labelled = new EnumMap<>(Language.class);
    messages.forEach(
        (language, words) ->
            labelled.computeIfAbsent(language, unused -> new HashMap<>(labels)).putAll(words));
    boolean rollsDice =
        drl.stream()
            .anyMatch(
                file ->
                    file.text().contains("rolled")
                        && DrlFile.of(file.text())
                            .all(DrlFile.Kind.CALL)
                            .anyMatch(call -> call.value().equals("rolled")));
    return new RuleSet(
        scale.settings(),
        declared.builtIn(values, gameKeys.get("assumed")),
        game,
        labelled,
        List.copyOf(drl),
        Collections.unmodifiableMap(packs),
        rollsDice,
        written);
  }

  private void settleNames(List<Value> saliences) {
    List<Value> named =
        Stream.of(
                kept.stream(),
                switchedOff.values().stream().flatMap(List::stream),
                saliences.stream().map(entry -> entry.saying(entry.label())))
            .flatMap(each -> each)
            .toList();
    written = List.copyOf(drl);
    if (packs.isEmpty() && named.isEmpty()) {
      return;
    }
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
                  // Packs are compiled together, so a second rule of one name needs another.
                  Pack pack = requireNonNull(packs.get(file.pack()));
                  packs.put(pack.id(), pack.switchingOff(List.of(name)));
                  String own = name + " (" + pack.name() + ")";
                  firstPack.put(own, file.pack());
                  return own;
                }));
    for (Value entry : named) {
      entry
          .text()
          .filter(name -> !firstPack.containsKey(name) && !mayExist(name))
          .ifPresent(
              name ->
                  entry.wrong(Names.mend(name, firstPack.keySet()), "rules.no-such-rule", name));
    }
    for (Value entry : saliences) {
      entry
          .required()
          .whole(-Limits.NUMBER, Limits.NUMBER)
          .ifPresent(
              salience -> drl.replaceAll(file -> RuleText.moved(file, entry.label(), salience)));
    }
    written = List.copyOf(drl);
    Set<String> off = texts(switchedOff.getOrDefault("", List.of()));
    drop(rule -> off.contains(rule.name()));
  }

  /** Neither deleting a shipped rule nor a slip in another must break a manifest that names it. */
  private boolean mayExist(String rule) {
    return drl.stream()
            .anyMatch(file -> file.text().contains(rule) && DrlFile.of(file.text()).broken())
        || TextFile.under(Shipped.rules(), ".drl").stream()
            .flatMap(
                file -> DrlFile.of(TextFile.read(file, file.toString())).all(DrlFile.Kind.RULE))
            .anyMatch(part -> part.value().equals(rule));
  }
}
