package automa.app;

import static java.util.Objects.requireNonNull;

import automa.model.Field;
import automa.model.Figure;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Location;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Sighting;
import automa.model.Stick;
import automa.model.Table;
import automa.model.UnitConverter;
import automa.model.Units;
import automa.store.Json;
import automa.store.Locations;
import automa.store.Shipped;
import automa.store.TableWriter;
import automa.view.Briefing;
import automa.view.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What the page offers at set-up, and the game that a draft becomes. */
public record SetUp(Automa automa, Language language) {
  public ObjectNode tree() {
    ObjectNode json = Json.object();
    json.set("gangs", gangs());
    locations(Units.CM).keySet().forEach(json.putArray("locations")::add);
    shipped("games").stream().map(this::translated).forEach(json.putArray("games")::add);
    return json;
  }

  JsonNode gangs() {
    return Json.read(Shipped.text("gangs." + language.code() + ".json"));
  }

  /** The first two sample gangs, by eye. */
  Table sample() {
    ObjectNode file = Json.object().set("automa", gangs().get(0));
    file.set("player", gangs().get(1));
    return automa.tables().read(file).withLayout(Layout.Measured.UNMEASURED);
  }

  /** By the name that the player sees, each as a table file. */
  Map<String, ObjectNode> locations(Units units) {
    Map<String, ObjectNode> places = new LinkedHashMap<>();
    for (String name : new Locations(automa.rules()).names()) {
      Table ground = location(name, units).ground();
      places.put(ground.name(), TableWriter.tree(ground));
    }
    places.put(emptyMap(units).path("name").asText(), emptyMap(units));
    return places;
  }

  /** In the player's language. */
  Location location(String name, Units units) {
    Location read = new Locations(automa.rules()).read(name);
    Location at = new UnitConverter(read.ground().units(), units).convert(read);
    return new Location(
        automa.tables().read(translated(at.ground())), at.attacker(), at.defender(), at.places());
  }

  /** The one that a table is set in, unless its map has been given another size. */
  Optional<String> locationOf(Table table) {
    Function<Layout, List<Long>> size =
        layout ->
            layout instanceof Layout.Mapped map
                ? List.of(Math.round(map.width()), Math.round(map.depth()))
                : List.of();
    for (String name : new Locations(automa.rules()).names()) {
      Table ground = new Locations(automa.rules()).read(name).ground();
      boolean named =
          Stream.of(Language.values())
              .anyMatch(each -> translated(ground.name(), words(each)).equals(table.name()));
      if (named
          && size.apply(new UnitConverter(ground.units(), table.units()).convert(ground).layout())
              .equals(size.apply(table.layout()))) {
        return Optional.of(name);
      }
    }
    return Optional.empty();
  }

  Staging staging(Table table, long seed) {
    Location location =
        locationOf(table).map(name -> location(name, table.units())).orElse(Location.of(table));
    return new Staging(automa.compiled(table.packs()), language, location, seed);
  }

  private Words words(Language in) {
    return automa.words(in, Units.CM);
  }

  ObjectNode emptyMap(Units units) {
    ObjectNode file = Json.object().put("name", new Words(language).say("page.blank-map"));
    int side = units == Units.IN ? 36 : 90;
    file.putObject("table").put("width", side).put("depth", side);
    return file;
  }

  /** The draft as a game's first table. Gangs that start apart spare the first questions by eye. */
  Table opening(Table draft, boolean apart) {
    Words words = automa.words(language, draft.units());
    if (draft.automa().inPlay().isEmpty() || draft.player().inPlay().isEmpty()) {
      throw Refusal.of("setup.needs-figures");
    }
    for (String id : draft.packs()) {
      Pack pack = requireNonNull(automa.rules().packs().get(id));
      for (Field<?> field : pack.manifest().gangMemory().values()) {
        if (field.type() == Field.Type.POINT
            && field.usual() == null
            && !draft.automa().memory().containsKey(field.key())) {
          throw Refusal.of(
              "setup.needs-spot",
              words.sayOr("pack." + pack.name() + "." + field.key(), field.key()));
        }
      }
    }
    Function<Side, Object> name =
        side ->
            draft.gang(side).name().isEmpty()
                ? Phrase.of(side == Side.AUTOMA ? "page.enemy-gang" : "page.your-gang")
                : draft.gang(side).name();
    String title = words.say("setup.versus", name.apply(Side.AUTOMA), name.apply(Side.PLAYER));
    String plot = draft.mission().plot().name();
    Table table =
        automa
            .tables()
            .read(
                TableWriter.tree(draft)
                    .put(
                        "name",
                        plot.isEmpty()
                            ? title
                            : words.say("log.step", Briefing.label(plot, words), title)));
    return apart && table.layout() instanceof Layout.Measured
        ? apart(table.withLayout(Layout.Measured.UNMEASURED), words.scale())
        : table;
  }

  /** Beyond Long, and beyond every gun. */
  private Table apart(Table table, Scale scale) {
    Stream<Length> ranges = table.figures().flatMap(figure -> Stream.ofNullable(figure.range()));
    double gap = ranges.mapToDouble(scale::of).reduce(scale.of(Stick.LONG.length()), Math::max);
    List<Sighting> far = new ArrayList<>();
    for (Figure ours : table.automa().inPlay()) {
      for (Figure theirs : table.player().inPlay()) {
        far.add(Sighting.within(ours.name(), theirs.name(), gap).not());
      }
    }
    return automa.planner().knowledge(table).tell(Observations.each(far.stream())).applyTo(table);
  }

  private List<Table> shipped(String folder) {
    List<Table> tables = new ArrayList<>();
    for (Path file : Shipped.scenarios(folder)) {
      try {
        tables.add(automa.tables().readOne(file));
      } catch (Refusal ignored) {
        // The rules in force lack a pack that this game needs, so it is not offered.
      }
    }
    return tables;
  }

  private ObjectNode translated(Table table) {
    ObjectNode file = TableWriter.tree(table);
    translate(file, words(language));
    if (!table.notes().isEmpty()) {
      file.put("notes", words(language).sayOr(key(table.name()) + ".notes", table.notes()));
    }
    return file;
  }

  private static void translate(JsonNode node, Words words) {
    node.forEach(child -> translate(child, words));
    for (String part : List.of("name", "target")) {
      if (node instanceof ObjectNode entry && entry.has(part)) {
        entry.put(part, translated(entry.path(part).asText(), words));
      }
    }
  }

  private static String translated(String name, Words words) {
    return words.sayOr(key(name), name);
  }

  private static String key(String name) {
    return "place." + Names.key(name).replace(' ', '-');
  }
}
