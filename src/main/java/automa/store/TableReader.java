package automa.store;

import static java.util.Objects.requireNonNullElse;

import automa.engine.ScriptEntry;
import automa.model.Entry;
import automa.model.Feature;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Limits;
import automa.model.Mission;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Plot;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Table;
import automa.model.Units;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads table files, YAML or JSON. */
public record TableReader(RuleSet rules) {

  private static final List<String> GANG_KEYS =
      Stream.concat(Gang.FIELDS.stream().map(Field::key), Stream.of("characters")).toList();
  private static final String[] PACK_WORDS = {
    "variant",
    "plot",
    "complication",
    "behaviour",
    "objective",
    "memory",
    "script",
    "state",
    "answer",
    "setting",
    "roll",
    "\\"
  };
  private static final String[] KEYS = {
    "format",
    "name",
    "units",
    "automa",
    "player",
    "neutrals",
    "features",
    "turn",
    "decks",
    "plot",
    "complication",
    "attacker",
    "called",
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
            tables.add(scenario(document, file, false));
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
    return Value.read(tree, document -> scenario(document, "", false).table());
  }

  /** A save's table keeps all that packs put on it, whatever their manifests now say. */
  Table readSaved(JsonNode tree) {
    return Value.read(tree, document -> scenario(document, "", true).table());
  }

  /**
   * False only for a file that surely has no key that takes a pack to read, however it is spelt.
   */
  public static boolean mayUsePacks(Path file) {
    try {
      // A pipe could not be read a second time.
      return !Files.isRegularFile(file)
          || Stream.of(PACK_WORDS).anyMatch(Names.keyword(TextFile.read(file, ""))::contains);
    } catch (Refusal toldWhenItIsRead) {
      return false;
    }
  }

  /** These files, and the table files under these folders. */
  public static List<Path> find(List<Path> paths) {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : paths) {
      files.addAll(
          Files.isDirectory(path) ? TextFile.under(path, ".yaml", ".yml", ".json") : List.of(path));
    }
    return List.copyOf(files);
  }

  private Scenario scenario(Value document, String file, boolean saved) {
    Fields.checkFormat(document, 1);
    Fields fields = document.fields(KEYS);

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
    FieldReader values = new FieldReader(map, scale);
    ManifestValues own = new ManifestValues(rules, values, saved);
    Set<String> variants = new TreeSet<>();
    for (Value typed : fields.get("variants").words()) {
      typed
          .choice(rules.names(Pack.Kind.VARIANTS), "table.unknown-variant")
          .filter(variants::add)
          .ifPresent(variant -> own.checkMap(Pack.Kind.VARIANTS.id(variant), typed));
    }
    DeclaredNames declared = new DeclaredNames();
    PieceReader pieces = new PieceReader(own, declared);
    Fields ours = Fields.of(fields.get("automa").required(), GANG_KEYS);
    Fields theirs = Fields.of(fields.get("player"), GANG_KEYS);
    if (fields.get("automa").isMapping()) {
      ours.get("startingChi").required();
    }
    if (!theirs.get("memory").empty() && !saved) {
      theirs.get("memory").wrong(null, "memory.player");
    }
    Gang automa = gang(ours, Side.AUTOMA, Gang.NOBODY, Limits.CHARACTERS, values, pieces);
    int room = Limits.CHARACTERS - automa.characters().size();
    Gang player = gang(theirs, Side.PLAYER, automa, room, values, pieces);
    Fields others =
        Fields.of(
            fields.get("neutrals"),
            GANG_KEYS.stream().filter(key -> !key.equals("memory")).toList());
    Gang neutrals =
        gang(others, Side.NEUTRAL, Gang.NOBODY, room - player.characters().size(), values, pieces);
    Value scenery = fields.get("features");
    if (scenery.items().size() > Limits.FEATURES) {
      throw scenery.overLimit("limit.features", Limits.FEATURES);
    }
    List<Feature> features = scenery.items(pieces::feature);
    DistanceReader tape = new DistanceReader(declared, scale);
    Layout layout = map != null ? map : tape.read(distances, fields.flag("byEye"));
    Table bare =
        new Table(
            fields.text("name"),
            scale.units(),
            automa,
            player,
            neutrals,
            features,
            layout,
            tape.observations(fields.get("told")),
            Mission.NONE.withVariants(List.copyOf(variants)).withPlot(plot(fields, own)),
            fields.text("notes"));
    MissionReader mission = new MissionReader(bare, declared, own);
    Gang remembering = automa.with(Entry.MEMORY, own.gangMemory(bare, ours.get("memory")));
    Table table =
        pieces.finish(bare.withAutoma(remembering).withMission(mission.read(fields)), true);
    if (!file.isEmpty() && table.mission().turn() == 1) {
      table
          .mission()
          .plot()
          .lacking(table, rules)
          .forEach(
              lack ->
                  document
                      .mistakes()
                      .add(
                          fields.get(fields.gives("plot") ? "plot" : "complication").line(),
                          lack,
                          null));
    }
    Expectation expect =
        fields.has("expect")
            ? new ExpectationReader(table, declared, own).read(fields.get("expect"))
            : null;
    List<ScriptEntry> script = fields.get("script").items(mission::scriptEntry);
    return new Scenario(file, document.line(), ours.get("memory").line(), table, script, expect);
  }

  private Plot plot(Fields fields, ManifestValues own) {
    List<String> names = new ArrayList<>();
    for (Pack.Kind kind : List.of(Pack.Kind.PLOTS, Pack.Kind.COMPLICATIONS)) {
      Value typed = fields.get(kind == Pack.Kind.PLOTS ? "plot" : "complication");
      Optional<String> name = typed.is("none") ? Optional.empty() : typed.choice(rules.names(kind));
      name.ifPresent(each -> own.checkMap(kind.id(each), typed));
      names.add(name.orElse(""));
    }
    Value attacker =
        names.get(0).isEmpty() ? fields.get("attacker") : fields.get("attacker").required();
    return Plot.of(
        names.get(0), names.get(1), attacker.choice(Side.GANGS).orElse(Side.PLAYER), rules);
  }

  /** It has the chi of the one that it is like, unless it gives its own. */
  private static Gang gang(
      Fields given, Side side, Gang like, int room, FieldReader values, PieceReader pieces) {
    Gang read = new Gang(values.values(given, Gang.FIELDS), List.of());
    Integer own = read.find(Gang.STARTING_CHI);
    List<Figure> figures = new ArrayList<>();
    for (Value entry : given.get("characters").items()) {
      figures.addAll(pieces.characters(entry, side, room - figures.size()));
    }
    return read.with(figures.stream())
        .with(Gang.STARTING_CHI, requireNonNullElse(own, like.startingChi()))
        .with(Gang.POINTS, requireNonNullElse(read.find(Gang.POINTS), Gang.USUAL_POINTS))
        .with(
            Gang.CHI, requireNonNullElse(read.find(Gang.CHI), requireNonNullElse(own, like.chi())));
  }
}
