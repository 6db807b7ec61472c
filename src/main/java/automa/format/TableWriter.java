package automa.format;

import automa.model.Feature;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Mark;
import automa.model.Markers;
import automa.model.Mission;
import automa.model.Pair;
import automa.model.Point;
import automa.model.Profile;
import automa.model.Reading;
import automa.model.Rectangle;
import automa.model.Sight;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Table;
import automa.model.Terrain;
import automa.model.Trait;
import automa.words.Names;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** A table as the maps and lists of a table file, which read back as the same table. */
public final class TableWriter {
  private TableWriter() {}

  public static ObjectNode tree(Table table) {
    ObjectNode file = Json.object().put("format", 1);
    text(file, "name", table.name());
    file.put("units", Names.word(table.units()));
    text(file, "notes", table.notes());
    Mission mission = table.mission();
    mission.variants().forEach(variant -> file.withArrayProperty("variants").add(variant));
    mission
        .objectives()
        .forEach(
            each ->
                file.withArrayProperty("objectives")
                    .addObject()
                    .put("kind", each.kind())
                    .put("target", each.target()));
    if (mission.seed() != 0) {
      file.put("seed", mission.seed());
    }
    if (mission.diceSeed() != 0) {
      file.put("diceSeed", mission.diceSeed());
    }
    MemoryWriter.put(file, "settings", mission.settings());
    if (table.layout() instanceof Layout.Mapped map) {
      file.putObject("table")
          .put("width", PlainJson.exact(map.width()))
          .put("depth", PlainJson.exact(map.depth()));
      text(file.withObjectProperty("table"), "picture", map.picture());
      map.terrain().forEach(piece -> terrain(file.withArrayProperty("terrain").addObject(), piece));
    }
    file.set("automa", gang(table.automa()));
    file.set("player", gang(table.player()));
    ArrayNode features = file.putArray("features");
    table.features().forEach(feature -> feature(features.addObject(), feature));
    entries(file).forEach(entry -> markers((ObjectNode) entry, table.markers()));
    if (table.layout() instanceof Layout.Measured listed) {
      flag(file, "byEye", listed.byEye());
      distances(file, listed);
    }
    for (List<Sighting> statement : table.observations().statements()) {
      ArrayNode any = file.withArrayProperty("told").addArray();
      statement.forEach(seen -> sighting(any.addObject(), seen));
    }
    return file;
  }

  /** Those of every character and feature. */
  static Stream<JsonNode> entries(JsonNode file) {
    return Stream.of("/automa/characters", "/player/characters", "/features")
        .flatMap(list -> file.at(list).valueStream());
  }

  private static void markers(ObjectNode entry, Markers markers) {
    String name = entry.path("name").asText();
    markers
        .statesOf(name)
        .forEach(
            (state, turns) ->
                entry
                    .withObjectProperty("states")
                    .set(state, turns == 0 ? entry.booleanNode(true) : entry.numberNode(turns)));
    markers
        .answersOf(name)
        .forEach((question, answer) -> entry.withObjectProperty("answers").put(question, answer));
  }

  public static String yaml(JsonNode tree) {
    DumpSettings settings =
        DumpSettings.builder()
            .setSchema(new CoreSchema())
            .setWidth(100)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .setDefaultFlowStyle(FlowStyle.AUTO)
            .build();
    return new Dump(settings).dumpToString(Json.as(tree, Object.class));
  }

  public static ObjectNode gang(Gang gang) {
    ObjectNode entry = Json.object();
    text(entry, "name", gang.name());
    entry
        .put("points", gang.points())
        .put("startingChi", gang.startingChi())
        .put("chi", gang.chi());
    flag(entry, "rallied", gang.rallied());
    gang.removed().forEach(rank -> entry.withArrayProperty("removed").add(Names.word(rank)));
    MemoryWriter.put(entry, "memory", gang.memory());
    text(entry, "notes", gang.notes());
    ArrayNode characters = entry.putArray("characters");
    gang.characters().forEach(figure -> figure(characters.addObject(), figure));
    return entry;
  }

  private static void figure(ObjectNode entry, Figure figure) {
    Profile profile = figure.profile();
    entry.put("name", figure.name()).put("rank", Names.word(profile.rank()));
    text(entry, "colour", profile.colour());
    number(entry, "quality", profile.quality());
    number(entry, "combat", profile.combat());
    count(entry, "cost", profile.cost());
    length(entry, "move", profile.move());
    length(entry, "range", profile.range());
    length(entry, "base", profile.base());
    profile.traits().forEach(trait -> trait(entry.withArrayProperty("traits"), trait));
    Stream.of(Mark.values()).forEach(mark -> flag(entry, Names.word(mark), figure.is(mark)));
    count(entry, "wounds", figure.wounds());
    count(entry, "bonusDice", figure.bonusDice());
    number(entry, "actions", figure.actions());
    point(entry, "at", figure.at());
    number(entry, "facing", figure.facing());
    text(entry, "behaviour", figure.behaviour().name());
    MemoryWriter.put(entry, "memory", figure.behaviour().memory());
    text(entry, "notes", profile.notes());
  }

  private static void trait(ArrayNode traits, Trait trait) {
    if (trait.when() == null
        && trait.combat() == 0
        && trait.effect().isEmpty()
        && trait.notes().isEmpty()) {
      traits.add(trait.name());
      return;
    }
    ObjectNode entry = traits.addObject().put("name", trait.name());
    if (trait.when() != null) {
      entry.put("when", Names.word(trait.when())).put("chi", trait.chi());
    }
    length(entry, "within", trait.within());
    count(entry, "combat", trait.combat());
    text(entry, "effect", trait.effect());
    text(entry, "notes", trait.notes());
  }

  private static void feature(ObjectNode entry, Feature feature) {
    entry.put("name", feature.name()).put("kind", Names.word(feature.kind()));
    number(entry, "uses", feature.uses());
    feature.usedBy().stream().sorted().forEach(user -> entry.withArrayProperty("usedBy").add(user));
    length(entry, "size", feature.diameter());
    point(entry, "at", feature.at());
    flag(entry, "dragged", feature.dragged());
    text(entry, "notes", feature.notes());
  }

  private static void terrain(ObjectNode entry, Terrain piece) {
    text(entry, "name", piece.name());
    entry.put("kind", Names.word(piece.kind()));
    List<Point> outline = piece.outline();
    Point from = outline.get(0);
    Rectangle box =
        new Rectangle(
            from.x(),
            from.y(),
            Span.snap(outline.get(2).x() - from.x()),
            Span.snap(outline.get(2).y() - from.y()));
    if (box.width() > 0 && box.depth() > 0 && box.corners().equals(outline)) {
      numbers(entry.putArray("rect"), box.x(), box.y(), box.width(), box.depth());
    } else {
      outline.forEach(
          corner -> numbers(entry.withArrayProperty("outline").addArray(), corner.x(), corner.y()));
    }
    text(entry, "notes", piece.notes());
  }

  private static void distances(ObjectNode file, Layout.Measured listed) {
    listed.readings().keySet().stream()
        .sorted(Comparator.comparing(Pair::one).thenComparing(Pair::other))
        .forEach(
            pair ->
                reading(
                    file.withObjectProperty("distances").withObjectProperty(pair.one()),
                    pair.other(),
                    listed.between(pair)));
  }

  private static void reading(ObjectNode row, String to, Reading reading) {
    Span gap = reading.gap();
    if (gap.exact() && reading.sight() == Sight.CLEAR && !reading.jumpOnly()) {
      number(row, to, gap.least());
      return;
    }
    ObjectNode cell = row.putObject(to);
    number(cell, gap.exact() ? "distance" : "atLeast", gap.least());
    if (!gap.exact() && !gap.unbounded()) {
      number(cell, "atMost", gap.most());
    }
    if (reading.sight() == Sight.UNKNOWN) {
      cell.put("sight", "unknown");
    } else if (reading.sight() == Sight.BLOCKED) {
      cell.put("sight", false);
    }
    flag(cell, "jumpOnly", reading.jumpOnly());
  }

  private static void sighting(ObjectNode entry, Sighting seen) {
    seen.of().forEach(entry.put("kind", Names.word(seen.kind())).putArray("of")::add);
    if (seen.kind() == Sighting.Kind.WITHIN) {
      number(entry, "limit", seen.limit());
    }
    entry.put("holds", seen.holds());
  }

  private static void length(ObjectNode entry, String key, @Nullable Length length) {
    if (length == null) {
      return;
    }
    if (length.stick() != null) {
      entry.put(key, Names.word(length.stick()));
    } else if (length.units() != null) {
      entry.put(key, PlainJson.exact(length.amount()).toPlainString() + Names.word(length.units()));
    } else {
      number(entry, key, length.amount());
    }
  }

  /** As it would be typed. */
  public static String length(Length length) {
    ObjectNode entry = Json.object();
    length(entry, "", length);
    return entry.path("").isNumber()
        ? entry.path("").decimalValue().toPlainString()
        : entry.path("").asText();
  }

  private static void point(ObjectNode entry, String key, @Nullable Point point) {
    if (point != null) {
      numbers(entry.putArray(key), point.x(), point.y());
    }
  }

  /** Unrounded, so that bases which touch still do when they are read back. */
  private static void numbers(ArrayNode list, double... numbers) {
    DoubleStream.of(numbers).forEach(along -> list.add(PlainJson.exact(along)));
  }

  private static void number(ObjectNode entry, String key, @Nullable Number number) {
    if (number != null) {
      entry.put(key, PlainJson.exact(number.doubleValue()));
    }
  }

  private static void count(ObjectNode entry, String key, int count) {
    number(entry, key, count == 0 ? null : count);
  }

  private static void flag(ObjectNode entry, String key, boolean on) {
    if (on) {
      entry.put(key, true);
    }
  }

  private static void text(ObjectNode entry, String key, String text) {
    if (!text.isEmpty()) {
      entry.put(key, text);
    }
  }
}
