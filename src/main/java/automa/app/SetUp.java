package automa.app;

import static java.util.Objects.requireNonNull;

import automa.model.Field;
import automa.model.Figure;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Length;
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
import automa.store.Shipped;
import automa.store.TableWriter;
import automa.view.Words;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  private JsonNode gangs() {
    return Json.read(Shipped.text("gangs." + language.code() + ".json"));
  }

  /** The first two sample gangs, by eye. */
  Table sample() {
    ObjectNode file = Json.object().set("automa", gangs().get(0));
    file.set("player", gangs().get(1));
    return automa.tables().read(file).withLayout(Layout.Measured.UNMEASURED);
  }

  /** By name, each as a table file. */
  Map<String, ObjectNode> locations(Units units) {
    Map<String, ObjectNode> places = new LinkedHashMap<>();
    for (Table table : shipped("locations")) {
      ObjectNode place = translated(new UnitConverter(table.units(), units).convert(table));
      places.put(place.path("name").asText(), place);
    }
    places.put(emptyMap(units).path("name").asText(), emptyMap(units));
    return places;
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
    Table table = automa.tables().read(TableWriter.tree(draft).put("name", title));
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
    translate(file, new Words(language));
    return file;
  }

  private static void translate(JsonNode node, Words words) {
    node.forEach(child -> translate(child, words));
    for (String part : List.of("name", "target")) {
      String key = "place." + Names.key(node.path(part).asText()).replace(' ', '-');
      if (node instanceof ObjectNode entry && words.knows(key)) {
        entry.put(part, words.say(key));
      }
    }
  }
}
