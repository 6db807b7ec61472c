package automa.store;

import static java.util.Objects.requireNonNull;

import automa.model.Layout;
import automa.model.Location;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Table;
import automa.model.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads the locations of a rules folder. One that has none is given the shipped ones. */
public record Locations(RuleSet rules) {
  static final String FOLDER = "locations";

  public List<String> names() {
    return List.copyOf(files().keySet());
  }

  private Map<String, RuleSet.LocationFile> files() {
    return rules.locations().isEmpty() ? Shipped.ruleSet().locations() : rules.locations();
  }

  public Location read(String name) {
    RuleSet.LocationFile file = requireNonNull(files().get(name));
    Mistakes mistakes = new Mistakes(file.path());
    Value document = YamlParser.document(name, file.text(), mistakes);
    if (document.absent()) {
      throw mistakes.fatal(1, Phrase.of("table.none"), null);
    }
    Location location = read(document);
    mistakes.refuseIfAny();
    return location;
  }

  private Location read(Value document) {
    Fields.checkFormat(document, 1);
    Fields given =
        document.fields(
            "format", "name", "units", "table", "terrain", "features", "zones", "places", "notes");
    Scale scale =
        new Scale(rules.settings(), given.get("units").choice(Units.class).orElse(Units.CM));
    Layout.Mapped map = new TerrainReader(scale).read(given.get("table"), given.get("terrain"));
    FieldReader values = new FieldReader(map, scale);
    PieceReader pieces =
        new PieceReader(new ManifestValues(rules, values, false), new DeclaredNames());
    Table ground =
        Table.EMPTY
            .withName(given.get("name").text().orElse(document.label()))
            .withUnits(scale.units())
            .withLayout(map)
            .withFeatures(given.get("features").items(pieces::feature));
    Location usual = Location.of(pieces.finish(ground, true));
    Map<String, List<Point>> places = new HashMap<>(usual.places());
    for (Value place : given.get("places").entries()) {
      boolean one =
          place.required().items().stream().noneMatch(item -> item.node() instanceof Node.Items);
      List<Point> points = new ArrayList<>();
      for (Value typed : one ? List.of(place) : place.items()) {
        values.point(typed).ifPresent(points::add);
        values.checkPlace(
            typed, points.isEmpty() ? null : points.get(points.size() - 1), place.label(), true);
      }
      places.put(Names.key(place.label()), points);
    }
    Fields zones = given.get("zones").fields("attacker", "defender");
    Function<String, Optional<Rectangle>> zone =
        side -> zones.gives(side) ? values.rectangle(zones.get(side)) : Optional.empty();
    return new Location(
        usual.ground(),
        zone.apply("attacker").orElse(usual.attacker()),
        zone.apply("defender").orElse(usual.defender()),
        places);
  }

  /** Those of every location. */
  List<Mistake> mistakes() {
    List<Mistake> found = new ArrayList<>();
    for (String name : rules.locations().keySet()) {
      try {
        read(name);
      } catch (Refusal refusal) {
        found.addAll(refusal.mistakes());
      }
    }
    return found;
  }
}
