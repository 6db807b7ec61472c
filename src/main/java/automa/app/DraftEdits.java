package automa.app;

import static java.util.Objects.requireNonNullElse;

import automa.engine.Input;
import automa.format.Arguments;
import automa.format.Copies;
import automa.format.EditReader;
import automa.format.Json;
import automa.format.TableWriter;
import automa.format.UnitConverter;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Misfit;
import automa.model.Pack;
import automa.model.Point;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Table;
import automa.model.Units;
import automa.words.Mistake;
import automa.words.Names;
import automa.words.Refusal;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Set-up's commands: a game's own edits, and those that change a whole gang or the ground. */
record DraftEdits(SetUp setUp, Table table) {
  private static final List<String> SIDES = List.of("automa", "player");

  Table apply(Arguments request) {
    String command = request.text("command");
    ObjectNode file = TableWriter.tree(Misfit.without(table, rules()));
    return switch (command) {
      case "edit" -> edit(edits().find(request.piece()), request.object("set"));
      case "add" -> add(request.text("to"), Copies.ofTyped(request.object("set")), List.of());
      case "remove" -> table.without(edits().find(request.piece()));
      case "set" -> after(edits().set(request.object("set")));
      case "state" ->
          after(
              edits()
                  .state(
                      edits().find(request.text("character")),
                      request.text("state"),
                      request.flag("on")));
      case "details" -> {
        ObjectNode gang = file.withObjectProperty(side(request));
        gang.remove("chi");
        yield read(file.set(side(request), gang.setAll(request.object("set"))));
      }
      case "gang" -> gang(file, side(request), request.object("set"));
      case "location" -> location(file, request.text("name"));
      case "size" -> {
        file.withObjectProperty("table").setAll(request.object("set"));
        yield deploy(file, file.deepCopy());
      }
      case "units" ->
          read(
              new UnitConverter(rules(), request.text("units").equals("in") ? Units.IN : Units.CM)
                  .convert(table));
      default -> throw Refusal.of("request.command", command);
    };
  }

  private static String side(Arguments request) {
    String side = request.text("to");
    if (!SIDES.contains(side)) {
      throw new Refusal(
          Mistake.of("value.unknown-word", "to", side).mendedBy(Names.mend(side, SIDES)));
    }
    return side;
  }

  /** Before the game, a point that is where the figure stands, such as its post, goes with it. */
  private Table edit(String piece, ObjectNode set) {
    Table edited = after(edits().edit(piece, set));
    Point from = table.piece(piece).at();
    for (Figure figure : edited.find(piece).stream().toList()) {
      for (Map.Entry<String, Object> kept : figure.behaviour().memory().entrySet()) {
        if (kept.getValue().equals(from)) {
          edited =
              new Change.Remember(Side.AUTOMA, piece, kept.getKey(), figure.at()).applyTo(edited);
        }
      }
    }
    return edited;
  }

  private Table add(String list, List<ObjectNode> entries, List<Point> wanted) {
    entries.forEach(entry -> entry.remove("at"));
    Scale scale = setUp.automa().planner().scale(table);
    return after(edits().add(list, Deployment.placed(table, scale, list, entries, wanted)));
  }

  /** A gang whose behaviours need a map brings an empty one. */
  private Table gang(ObjectNode file, String side, ObjectNode gang) {
    ObjectNode before = file.deepCopy();
    ObjectNode taken = gang.deepCopy().without(List.of("chi", "memory"));
    file.set(side, taken);
    forgetPlaces(taken, side.equals("automa"));
    if (!file.hasNonNull("table")
        && rules()
            .needsMap(
                taken.findValuesAsText("behaviour").stream()
                    .map(Pack.Kind.BEHAVIOURS::id)
                    .toList())) {
      JsonNode empty = setUp.emptyMap(table.units());
      file.set("table", empty.get("table"));
      file.set("name", empty.get("name"));
    }
    return deploy(file, before);
  }

  private Table location(ObjectNode file, String name) {
    Map<String, ObjectNode> offered = setUp.locations(table.units());
    ObjectNode place = offered.getOrDefault(name, Json.object());
    List<String> gone =
        offered.getOrDefault(table.name(), Json.object()).path("features").findValuesAsText("name");
    file.withArrayProperty("features")
        .removeIf(
            feature ->
                gone.contains(feature.path("name").asText())
                    || place.path("features").findValues("name").contains(feature.path("name")));
    for (int i = 0; i < place.path("features").size(); i++) {
      file.withArrayProperty("features").insert(i, place.path("features").get(i).deepCopy());
    }
    Stream.of("name", "table", "terrain").forEach(key -> file.set(key, place.get(key)));
    file.withObjectProperty("automa").remove("memory");
    SIDES.forEach(side -> forgetPlaces(file.path(side), place.has("table")));
    return deploy(file, place);
  }

  /** Points and rooms belong to the map that they were placed on. */
  private static void forgetPlaces(JsonNode gang, boolean keepBehaviours) {
    for (JsonNode each : gang.path("characters")) {
      if (each instanceof ObjectNode figure) {
        figure.remove(
            keepBehaviours ? List.of("dragged") : List.of("dragged", "behaviour", "memory"));
        if (figure.get("memory") instanceof ObjectNode memory) {
          memory.removeIf(JsonNode::isArray);
        }
      }
    }
  }

  /** Stands the file's pieces on its ground, where the model's stand if there is room. */
  private Table deploy(ObjectNode file, JsonNode model) {
    Map<String, JsonNode> lists = new LinkedHashMap<>();
    SIDES.forEach(
        side ->
            lists.put(side, file.withObjectProperty(side).replace("characters", file.arrayNode())));
    lists.put("features", file.replace("features", file.arrayNode()));
    file.remove(List.of("objectives", "distances"));
    file.put("byEye", file.hasNonNull("table") ? null : true);
    JsonNode memory = file.withObjectProperty("automa").remove("memory");
    Table laid = read(file);
    for (Map.Entry<String, JsonNode> list : lists.entrySet()) {
      JsonNode places =
          SIDES.contains(list.getKey())
              ? model.path(list.getKey()).path("characters")
              : model.path("features");
      List<Point> wanted =
          places
              .valueStream()
              .filter(piece -> piece.has("at"))
              .map(piece -> new Point(piece.at("/at/0").asDouble(), piece.at("/at/1").asDouble()))
              .toList();
      List<ObjectNode> entries = new ArrayList<>();
      for (JsonNode entry : requireNonNullElse(list.getValue(), file.arrayNode())) {
        if (entry instanceof ObjectNode piece) {
          entries.addAll(Copies.of(piece));
        }
      }
      laid = new DraftEdits(setUp, laid).add(list.getKey(), entries, wanted);
    }
    Table whole = laid;
    DraftEdits rest =
        new DraftEdits(
            setUp,
            whole.with(
                whole
                    .mission()
                    .withObjectives(
                        table.mission().objectives().stream()
                            .filter(each -> whole.findPiece(each.target()).isPresent()))));
    return rest.after(rest.edits().set(Json.object().set("memory", memory)));
  }

  private Table after(Input.Edit edit) {
    Table after = table;
    for (Change change : edit.changes()) {
      after = change.applyTo(after);
    }
    return after;
  }

  private Table read(JsonNode file) {
    return setUp.automa().tables().read(file);
  }

  private EditReader edits() {
    return new EditReader(rules(), table);
  }

  private RuleSet rules() {
    return setUp.automa().rules();
  }
}
