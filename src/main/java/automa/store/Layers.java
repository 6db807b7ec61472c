package automa.store;

import static java.util.Objects.requireNonNull;

import automa.drools.DrlFile;
import automa.drools.RuleText;
import automa.facts.AgendaGroup;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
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
  private final MessageFiles messages;
  private final boolean withPacks;
  private final List<RuleSet.Drl> drl = new ArrayList<>();
  private final Map<String, Pack> packs = new TreeMap<>();
  private final Map<String, RuleSet.LocationFile> locations = new TreeMap<>();

  /** By pack; game.yaml's has the empty id. */
  private final Map<String, Value> manifests = new TreeMap<>();

  private final Map<String, List<Value>> switchedOff = new HashMap<>();
  private final List<Value> kept = new ArrayList<>();
  private final List<Value> confirmed = new ArrayList<>();
  private List<RuleSet.Drl> written = List.of();
  private Map<String, Object> values = Map.of();

  /** Where the topmost folder that has sticks gives them. */
  private Value sticks = NOTHING;

  Layers(RuleFiles files, MessageFiles messages, boolean withPacks) {
    this.files = files;
    this.messages = messages;
    this.withPacks = withPacks;
  }

  /** Takes in a folder's game.yaml, and gives its format. */
  int settings(Path folder) {
    Value own = files.yaml(folder.resolve(RulesFolder.SETTINGS)).orElse(NOTHING);
    if (own.absent() && !values.isEmpty()) {
      return 1;
    }
    Value all = layOver("", own);
    files.attempt(() -> SettingsReader.read(all)).ifPresent(read -> values = read);
    switchOff("", own);
    sticks = own.entry("sticks").orElse(sticks);
    own.entry("keep").map(Value::words).ifPresent(this::keepOnly);
    own.entry("confirmed").map(Value::words).ifPresent(confirmed::addAll);
    return Fields.checkFormat(own, FORMAT);
  }

  /** Takes in all of a folder. The lowest also gets the rules that its format lacks. */
  void add(Path folder, boolean lowest) {
    int format = settings(folder);
    if (lowest) {
      drl.addAll(OlderRules.lacking(folder, format));
    }
    messages.read(folder);
    List<RuleSet.Drl> added = new ArrayList<>();
    Map<Path, String> homes = new TreeMap<>();
    for (Path file : TextFile.under(folder, ".drl", ".yaml")) {
      Path inside = folder.relativize(file);
      boolean rules = Names.key(inside.toString()).endsWith(".drl");
      if (inside.startsWith(Locations.FOLDER) && !rules) {
        String name = Names.tidy(inside.getFileName().toString().replaceFirst("\\.[^.]*$", ""));
        Optional<String> text = withPacks ? files.text(file) : Optional.empty();
        text.ifPresent(
            read -> locations.put(name, new RuleSet.LocationFile(RuleFiles.shown(file), read)));
        continue;
      }
      Pack.Kind kind = kind(each -> inside.startsWith(Names.word(each))).orElse(null);
      if (kind != null && (!withPacks || inside.getNameCount() == 2)) {
        if (withPacks && rules) {
          files.note(Mistake.at(RuleFiles.shown(file), 0, "rules.loose-in-packs"));
        }
        continue;
      }
      String pack =
          kind == null
              ? ""
              : homes.computeIfAbsent(
                  folder.resolve(inside.subpath(0, 2)), home -> manifest(kind, home));
      Optional<String> text = rules ? files.text(file) : Optional.empty();
      if (text.isPresent()) {
        added.add(
            new RuleSet.Drl(RuleFiles.shown(file), OlderRules.updated(text.get(), format), pack));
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
    homes.keySet().forEach(messages::read);
  }

  private static Optional<Pack.Kind> kind(Predicate<Pack.Kind> which) {
    return Stream.of(Pack.Kind.values()).filter(which).findFirst();
  }

  private String manifest(Pack.Kind kind, Path home) {
    String id = kind.id(Names.tidy(home.getFileName().toString()));
    Value own = files.yaml(home.resolve(MANIFEST)).orElse(NOTHING);
    layOver(id, own);
    switchOff(id, own);
    return id;
  }

  /** Lays a manifest over those of the same id in lower folders, and gives the result. */
  private Value layOver(String id, Value own) {
    Value below = manifests.getOrDefault(id, NOTHING);
    Node both = SettingsReader.overlay(below.node(), SettingsReader.spelledOut(own.node()));
    Value all = own.absent() ? below : Value.of(own.label(), both, own.mistakes());
    manifests.put(id, all);
    return all;
  }

  private void switchOff(String id, Value own) {
    List<Value> off = switchedOff.computeIfAbsent(id, unused -> new ArrayList<>());
    own.entry("switchOff").map(Value::words).ifPresent(off::addAll);
  }

  /** Of the folders below, only these rules may still order a step. */
  private void keepOnly(List<Value> rules) {
    kept.addAll(rules);
    Set<String> names = texts(rules);
    Stream<AgendaGroup> ordering = Stream.of(AgendaGroup.values()).filter(AgendaGroup::ordersSteps);
    List<String> groups = ordering.map(AgendaGroup::id).toList();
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

  RuleSet finish() {
    Scale scale = new Scale(Settings.of(values::get), Units.CM);
    SettingsReader.checkOrder(scale.settings(), sticks);
    Map<String, Fields> keys = new TreeMap<>();
    manifests.forEach(
        (id, all) ->
            keys.put(
                id,
                Fields.of(all, id.isEmpty() ? SettingsReader.KEYS : List.of(ManifestReader.KEYS))));
    List<Value> allSettings = new ArrayList<>();
    keys.values().forEach(fields -> allSettings.addAll(fields.get("settings").entries()));
    Fields gameKeys = requireNonNull(keys.remove(""));
    ManifestReader reader =
        new ManifestReader(new FieldReader(null, scale), allSettings, confirmed);
    Manifest game = reader.read(gameKeys, List.of());
    List<Value> gameSettings = gameKeys.get("settings").entries();
    keys.forEach(
        (id, fields) -> packs.put(id, pack(id, fields, reader.read(fields, gameSettings))));
    keys.values().forEach(this::checkNeeds);
    settleNames(gameKeys.get("salience").entries());
    return new RuleSet(
        scale.settings(),
        reader.builtIn(values, gameKeys.get("assumed")),
        game,
        messages.all(game, packs.values()),
        List.copyOf(drl),
        Collections.unmodifiableMap(packs),
        drl.stream().anyMatch(Layers::rollsDice),
        written,
        locations);
  }

  /** A plot can name only the variants and the kinds of objective that there are. */
  private void checkNeeds(Fields manifest) {
    Set<String> kinds = new TreeSet<>();
    List<String> variants = new ArrayList<>();
    for (Pack pack : packs.values()) {
      kinds.addAll(pack.manifest().objectives().keySet());
      variants.addAll(pack.kind() == Pack.Kind.VARIANTS ? List.of(pack.name()) : List.of());
    }
    for (Value variant : manifest.get("variants").words()) {
      if (!variants.contains(variant.typed())) {
        variant.wrong(
            Names.mend(variant.typed(), variants), "table.unknown-variant", variant.typed());
      }
    }
    for (Value need : manifest.get("needs").entries()) {
      Stream.of("attacker", "defender")
          .flatMap(side -> need.entry(side).stream())
          .filter(kind -> !kinds.contains(kind.typed()))
          .forEach(
              kind ->
                  kind.wrong(Names.mend(kind.typed(), kinds), "value.unknown-word", kind.typed()));
    }
  }

  private Pack pack(String id, Fields fields, Manifest manifest) {
    List<Value> keep = fields.get("keep").words();
    kept.addAll(keep);
    Pack.Kind kind = kind(each -> id.startsWith(each.id(""))).orElseThrow();
    String name = id.substring(kind.id("").length());
    Set<String> off = texts(switchedOff.getOrDefault(id, List.of()));
    return new Pack(kind, name, off, fields.has("keep") ? texts(keep) : null, manifest);
  }

  private static boolean rollsDice(RuleSet.Drl file) {
    return file.text().contains("rolled")
        && DrlFile.of(file.text())
            .all(DrlFile.Kind.CALL)
            .anyMatch(call -> call.value().equals("rolled"));
  }

  private void settleNames(List<Value> saliences) {
    List<Value> named = new ArrayList<>(kept);
    switchedOff.values().forEach(named::addAll);
    saliences.forEach(entry -> named.add(entry.saying(entry.label())));
    written = List.copyOf(drl);
    if (packs.isEmpty() && named.isEmpty()) {
      return;
    }
    Map<String, String> firstPack = new HashMap<>();
    drl.sort(Comparator.comparing(RuleSet.Drl::pack));
    drl.replaceAll(file -> RuleText.renamed(file, name -> freeName(name, file.pack(), firstPack)));
    for (Value entry : named) {
      String name = entry.text().orElse(null);
      if (name != null && !firstPack.containsKey(name) && !mayExist(name)) {
        entry.wrong(Names.mend(name, firstPack.keySet()), "rules.no-such-rule", name);
      }
    }
    for (Value entry : saliences) {
      Optional<Integer> salience = entry.required().whole(-Limits.NUMBER, Limits.NUMBER);
      salience.ifPresent(to -> drl.replaceAll(file -> RuleText.moved(file, entry.label(), to)));
    }
    written = List.copyOf(drl);
    Set<String> off = texts(switchedOff.getOrDefault("", List.of()));
    drop(rule -> off.contains(rule.name()));
  }

  /** Packs are compiled together, so a second rule of one name needs another. */
  private String freeName(String rule, String id, Map<String, String> firstPack) {
    if (firstPack.computeIfAbsent(rule, unused -> id).equals(id)) {
      return rule;
    }
    Pack pack = requireNonNull(packs.get(id));
    packs.put(id, pack.switchingOff(List.of(rule)));
    String own = rule + " (" + pack.name() + ")";
    firstPack.put(own, id);
    return own;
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
