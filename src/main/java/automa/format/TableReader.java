package automa.format;

import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Limits;
import automa.model.Markers;
import automa.model.Mission;
import automa.model.Pack;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Table;
import automa.model.Units;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads table files, YAML or JSON. */
public record TableReader(RuleSet rules) {
  private static final List<String> PACK_WORDS =
      List.of(
          "variant",
          "behaviour",
          "objective",
          "memory",
          "script",
          "state",
          "answer",
          "setting",
          "roll",
          "\\");
  private static final String[] KEYS = {
    "format",
    "name",
    "units",
    "automa",
    "player",
    "features",
    "distances",
    "byEye",
    "told",
    "table",
    "terrain",
    "variants",
    "objectives",
    "seed",
    "diceSeed",
    "settings",
    "expect",
    "script",
    "notes"
  };

  /** Every table in these files, or a refusal with the mistakes of them all. */
  public List<Scenario> read(List<Path> files) {
    List<Scenario> tables = new ArrayList<>();
    List<Mistake> mistakes = new ArrayList<>();
    for (Path file : files) {
      try {
        tables.addAll(read(TextFile.read(file, file.toString()), file.toString()));
      } catch (Refusal refusal) {
        mistakes.addAll(refusal.mistakes());
      }
    }
    if (!mistakes.isEmpty()) {
      throw new Refusal(mistakes);
    }
    return tables;
  }

  /** The table in a file that may hold only one. */
  public Table readOne(Path file) {
    List<Scenario> tables = read(List.of(file));
    if (tables.size() > 1) {
      throw new Refusal(
          Mistake.at(file.toString(), tables.get(1).line(), "table.several", tables.size()));
    }
    return tables.get(0).table();
  }

  /** The tables in this text, which is JSON if the file's name says so. */
  public List<Scenario> read(String text, String file) {
    Mistakes mistakes = new Mistakes(file);
    List<Scenario> tables = new ArrayList<>();
    Consumer<Node> reader =
        node -> {
          Value document = Value.of(file, node, mistakes);
          if (document.isMapping()) {
            tables.add(scenario(document, file));
          } else if (!document.absent()) {
            document.wrong(Phrase.of("mend.table"), "table.not-table");
          }
        };
    if (Names.key(file).endsWith(".json")) {
      JsonTreeParser.parse(text, mistakes, reader);
    } else {
      YamlParser.parse(text, mistakes, reader);
    }
    mistakes.refuseIfAny();
    if (tables.isEmpty()) {
      throw mistakes.fatal(1, Phrase.of("table.none"), Phrase.of("mend.table"));
    }
    return tables;
  }

  /** A table that a program has built. Its mistakes are in no file and on no line. */
  public Table read(JsonNode tree) {
    Mistakes mistakes = new Mistakes("");
    Table table = scenario(Value.of("table", JsonTreeParser.node(tree), mistakes), "").table();
    mistakes.refuseIfAny();
    return table;
  }

  /**
   * False only for a file that surely has no key that takes a pack to read, however it is spelt.
   */
  public static boolean mayUsePacks(Path file) {
    try {
      // A pipe could not be read a second time.
      return !Files.isRegularFile(file)
          || PACK_WORDS.stream().anyMatch(Names.keyword(TextFile.read(file, ""))::contains);
    } catch (Refusal toldWhenItIsRead) {
      return false;
    }
  }

  /** These files, and the table files under these folders. */
  public static List<Path> find(List<Path> paths) {
    return paths.stream()
        .flatMap(
            path ->
                Files.isDirectory(path)
                    ? TextFile.under(path, ".yaml", ".yml", ".json").stream()
                    : Stream.of(path))
        .distinct()
        .toList();
  }

  private Scenario scenario(Value document, String file) {
    Fields.checkFormat(document, 1);
    Fields fields = document.fields(KEYS);

    List<String> variants =
        fields.get("variants").words().stream()
            .flatMap(
                variant ->
                    variant
                        .oneOf(rules.names(Pack.Kind.VARIANTS), "table.unknown-variant")
                        .stream())
            .distinct()
            .sorted()
            .toList();
    Scale scale =
        new Scale(rules.settings(), fields.get("units").choice(Units.class).orElse(Units.CM));
    Value size = fields.get("table");
    Value distances = fields.get("distances");
    if (!size.absent() && !distances.empty()) {
      distances.wrong(Phrase.of("mend.map-or-distances"), "table.map-and-distances");
    }
    if (size.absent() && !fields.get("terrain").empty()) {
      fields.get("terrain").wrong(Phrase.of("mend.table-size"), "at.no-map");
    }
    Layout.Mapped map =
        size.absent() ? null : new TerrainReader(scale).read(size, fields.get("terrain"));
    if (map == null && rules.game().needsMap()) {
      document.wrong(Phrase.of("mend.table-size"), "table.pack-needs-map", "game.yaml");
    }
    Placement placement = new Placement(map, scale);
    DeclaredNames declared = new DeclaredNames();
    BehaviourReader behaviours = new BehaviourReader(rules, variants, placement);
    fields
        .get("variants")
        .words()
        .forEach(
            typed ->
                typed
                    .oneOf(rules.names(Pack.Kind.VARIANTS), "table.unknown-variant")
                    .ifPresent(
                        variant -> behaviours.checkMap(Pack.Kind.VARIANTS.id(variant), typed)));
    GangReader gangs = new GangReader(declared, behaviours);
    Gang automa = gangs.gang(fields.get("automa").required(), null);
    Gang player = gangs.gang(fields.get("player"), automa);
    List<Feature> features = features(fields.get("features"), declared, placement, gangs.pieces);
    DistanceReader tape = new DistanceReader(declared, scale);
    Layout layout =
        map != null ? map : tape.read(distances, fields.get("byEye").flag().orElse(false));
    String name = fields.get("name").text().orElse("");
    Table table =
        new Table(
            name,
            scale.units(),
            automa,
            player,
            features,
            layout,
            tape.observations(fields.get("told")),
            Markers.NONE,
            new Mission(variants, List.of(), 0),
            fields.notes());
    MissionReader mission = new MissionReader(rules, table, declared, placement);
    table = new MarkerReader(rules, table.with(mission.read(fields))).read(gangs.pieces);
    Expectation expect =
        fields.has("expect")
            ? new ExpectationReader(rules, table, declared, placement).read(fields.get("expect"))
            : null;
    int memoryLine =
        Fields.entries(fields.get("automa"), key -> true).stream()
            .filter(entry -> Names.keyword(entry.label()).equals("memory"))
            .findFirst()
            .orElse(fields.get("automa"))
            .line();
    return new Scenario(
        file, document.line(), memoryLine, table, mission.script(fields.get("script")), expect);
  }

  private static List<Feature> features(
      Value list, DeclaredNames declared, Placement placement, Map<String, Fields> pieces) {
    List<Value> entries = list.items();
    if (entries.size() > Limits.FEATURES) {
      throw list.mistakes().fatal(list.line(), Phrase.of("limit.features", Limits.FEATURES), null);
    }
    List<Feature> features = new ArrayList<>();
    for (Value entry : entries) {
      Fields fields =
          entry.fields(
              "name", "kind", "uses", "usedBy", "size", "at", "dragged", "answers", "notes");
      if (entry.isMapping()) {
        Set<String> usedBy = new HashSet<>();
        fields.get("usedBy").words().forEach(user -> declared.resolve(user).ifPresent(usedBy::add));
        Optional<String> name = fields.get("name").name();
        name.ifPresent(each -> declared.declare(each, fields.get("name")));
        name.ifPresent(each -> pieces.put(each, fields));
        features.add(
            new Feature(
                name.orElse("?"),
                fields.get("kind").choice(FeatureKind.class).orElse(FeatureKind.PROP),
                fields.get("uses").count().orElse(null),
                usedBy,
                fields.get("size").length().orElse(null),
                placement.at(fields.get("at"), name.orElse("?"), true),
                fields.get("dragged").flag().orElse(false),
                fields.notes()));
      }
    }
    return features;
  }
}
