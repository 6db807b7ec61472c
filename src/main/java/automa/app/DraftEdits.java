package automa.app;

import automa.engine.Input;
import automa.model.Change;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Names;
import automa.model.Pack;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.StaleValues;
import automa.model.Table;
import automa.model.UnitConverter;
import automa.model.Units;
import automa.store.Arguments;
import automa.store.Copies;
import automa.store.EditReader;
import automa.store.Json;
import automa.store.TableWriter;
import automa.store.Value;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Set-up's commands: a game's own edits, and those that change a whole gang or the ground. */
record DraftEdits(SetUp setUp, Table table) {
  private static final List<String> SIDES = List.of("automa", "player");

  Table apply(Arguments request) {
    ObjectNode file = TableWriter.tree(StaleValues.without(table, rules()));
    return switch (request.text("command")) {
      // Nobody is a loss before the game has begun.
      case "remove" -> table.without(new EditReader(rules(), table).find(request.piece()));
      case "details" -> {
        file.withObjectProperty(side(request))
            .<ObjectNode>without("chi")
            .setAll(request.object("set"));
        yield read(file);
      }
      case "gang" -> {
        Side side = side(request).equals("automa") ? Side.AUTOMA : Side.PLAYER;
        String name = request.object("set").path("name").asText();
        yield !name.isEmpty() && name.equals(table.gang(side.other()).name())
            ? staged(swapped(file), Side.GANGS)
            : staged(withGang(side, request.object("set")), List.of(side));
      }
      case "location" -> {
        // Choosing it again must not wipe what has been drawn on it.
        boolean same =
            table.layout() instanceof Layout.Mapped
                && !table.name().isEmpty()
                && request.text("name").equals(table.name());
        yield same ? table : staged(withLocation(request.text("name")), Side.GANGS);
      }
      case "deal" -> deal(request);
      case "size" -> sized(request.object("set"));
      case "units" ->
          new UnitConverter(table.units(), request.text("units").equals("in") ? Units.IN : Units.CM)
              .convert(table);
      default -> amended(new Amendments(rules(), table).read(request));
    };
  }

  /** Each gang goes over to the other side. */
  private Table swapped(ObjectNode file) {
    ObjectNode yours = file.withObjectProperty("player");
    yours.put("startingChi", table.player().startingChi());
    Table half =
        new DraftEdits(setUp, withGang(Side.PLAYER, Json.object())).withGang(Side.AUTOMA, yours);
    return new DraftEdits(setUp, half).withGang(Side.PLAYER, file.withObjectProperty("automa"));
  }

  private Table deal(Arguments request) {
    Map<NewGame.Part, String> given = new EnumMap<>(NewGame.Part.class);
    Set<NewGame.Part> rolled = EnumSet.noneOf(NewGame.Part.class);
    for (NewGame.Part part : NewGame.Part.values()) {
      if (request.has(Names.word(part))) {
        given.put(part, request.text(Names.word(part)));
      } else if (request.texts("roll").contains(Names.word(part))) {
        rolled.add(part);
      }
    }
    return new NewGame(setUp, new SplittableRandom().nextLong()).deal(table, given, rolled);
  }

  /** A plot is put out afresh. With none, gangs that do not fit their zones stay in their rows. */
  private Table staged(Table changed, List<Side> sides) {
    Staging staging = setUp.staging(changed, 0);
    if (!changed.mission().plot().packs().isEmpty()) {
      return staging.all(changed);
    }
    try {
      return changed.layout() instanceof Layout.Mapped
          ? staging.deployed(changed, sides)
          : changed.withEachPiece(piece -> piece.with(Piece.DEPLOYED, ""));
    } catch (Refusal noRoom) {
      return changed;
    }
  }

  private static String side(Arguments request) {
    return Value.read(
        request.request().path("to"), to -> to.labelled("to").required().choice(SIDES).orElse(""));
  }

  /** Before the game, a point that is where the figure stands, such as its post, goes with it. */
  private Table amended(Input.Amendment amendment) {
    List<Change> changes =
        new ArrayList<>(amendment instanceof Input.Edit edit ? edit.changes() : List.of());
    if (!changes.isEmpty() && changes.get(0) instanceof Change.Put put) {
      Point from = table.piece(put.piece()).at();
      changes.set(0, new Change.Put(put.entry().withPostAt(from, put.entry().at())));
    }
    return Change.applyAll(setUp.automa().planner().checked(changes, table), table);
  }

  /** On a map with these measures. */
  Table sized(ObjectNode size) {
    ObjectNode file = TableWriter.tree(StaleValues.without(table, rules()));
    file.withObjectProperty("table").setAll(size);
    return deploy(file, file.deepCopy());
  }

  /** A gang whose behaviours need a map brings an empty one. */
  Table withGang(Side to, ObjectNode gang) {
    ObjectNode file = TableWriter.tree(StaleValues.without(table, rules()));
    String side = to.key();
    ObjectNode before = file.deepCopy();
    ObjectNode taken = gang.deepCopy().without(List.of("chi", "memory"));
    file.set(side, taken);
    forgetPlaces(taken, side.equals("automa"));
    // Its part in another game's plot does not come with it.
    for (JsonNode figure : taken.findParents("role")) {
      ((ObjectNode) figure).remove(List.of("role", "reserve"));
    }
    taken.findParents("carrying").forEach(figure -> ((ObjectNode) figure).remove("carrying"));
    List<String> packs =
        taken.findValuesAsText("behaviour").stream().map(Pack.Kind.BEHAVIOURS::id).toList();
    if (!file.hasNonNull("table") && rules().needsMap(packs)) {
      JsonNode empty = setUp.emptyMap(table.units());
      file.set("table", empty.get("table"));
      file.set("name", empty.get("name"));
    }
    return deploy(file, before);
  }

  Table withLocation(String name) {
    ObjectNode file = TableWriter.tree(StaleValues.without(table, rules()));
    Map<String, ObjectNode> offered = setUp.locations(table.units());
    ObjectNode place = offered.getOrDefault(name, Json.object());
    List<String> gone = new ArrayList<>();
    for (Language language : Language.values()) {
      setUp
          .locationOf(table)
          .ifPresent(
              old ->
                  new SetUp(setUp.automa(), language)
                      .location(old, table.units())
                      .ground()
                      .features()
                      .forEach(feature -> gone.add(feature.name())));
    }
    gone.addAll(
        offered
            .getOrDefault(table.name(), Json.object())
            .path("features")
            .findValuesAsText("name"));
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
    file.remove(List.of("distances", "told"));
    file.put("byEye", file.hasNonNull("table") ? null : true);
    ObjectNode ground = file.deepCopy().retain("units", "table", "terrain");
    ground.putObject("automa").put("startingChi", 0);
    Table bare = read(ground);
    Deployment deployment = new Deployment(bare, rules());
    Set<String> names = new HashSet<>();
    for (String list : List.of("automa", "player", "neutrals", "features")) {
      String path = list.equals("features") ? "/features" : "/" + list + "/characters";
      Stream<JsonNode> placed = model.at(path).valueStream().filter(piece -> piece.has("at"));
      List<Point> wanted = placed.map(Deployment::at).toList();
      List<ObjectNode> entries =
          file.at(path)
              .valueStream()
              .filter(JsonNode::isObject)
              .flatMap(entry -> Copies.of(((ObjectNode) entry).without("at")).stream())
              .toList();
      file.withArray(path, JsonNode.OverwriteMode.ALL, true)
          .removeAll()
          .addAll(deployment.place(list, entries, wanted));
      entries.forEach(entry -> names.add(entry.path("name").asText()));
    }
    file.withArrayProperty("objectives")
        .removeIf(objective -> !names.contains(objective.path("target").asText()));
    return read(file);
  }

  private Table read(JsonNode file) {
    return setUp.automa().tables().read(file);
  }

  private RuleSet rules() {
    return setUp.automa().rules();
  }
}
