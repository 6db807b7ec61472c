package automa.model;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A table with one piece under another name. */
record Renaming(Change.Rename name, Table table) {
  Table result() {
    Mission mission = table.mission();
    Stream<Objective> objectives =
        mission.objectives().stream()
            .map(each -> new Objective(each.kind(), name.of(each.target())));
    return table
        .with(
            gang(table.automa()),
            gang(table.player()),
            table.features().stream().map(feature -> feature.renaming(name::of)).toList())
        .with(table.layout() instanceof Layout.Measured listed ? listed(listed) : table.layout())
        .with(
            new Observations(
                table.observations().statements().stream()
                    .map(any -> any.stream().map(this::sighting).toList())
                    .toList()))
        .with(table.markers().moving(name.from(), name.to()))
        .with(mission.withObjectives(objectives));
  }

  private Gang gang(Gang gang) {
    return gang.withMemory(memory(gang.memory()))
        .withEach(
            figure ->
                figure
                    .named(name.of(figure.name()))
                    .with(
                        new Behaviour(
                            figure.behaviour().name(), memory(figure.behaviour().memory()))));
  }

  /** A rule remembers a piece by its name, and an objective by its kind and target. */
  private Map<String, Object> memory(Map<String, Object> memory) {
    Map<Object, Object> renamed = new HashMap<>(Map.of(name.from(), name.to()));
    for (Objective each : table.mission().objectives()) {
      renamed.put(each.kind() + " " + each.target(), each.kind() + " " + name.of(each.target()));
    }
    Map<String, Object> changed = new LinkedHashMap<>(memory);
    changed.replaceAll(
        (key, value) -> name.textKeys().contains(key) ? renamed.getOrDefault(value, value) : value);
    return changed;
  }

  private Layout listed(Layout.Measured listed) {
    Map<Pair, Reading> readings = new HashMap<>();
    listed
        .readings()
        .forEach(
            (pair, reading) ->
                readings.put(new Pair(name.of(pair.one()), name.of(pair.other())), reading));
    return listed.with(readings);
  }

  private Sighting sighting(Sighting seen) {
    return new Sighting(
        seen.kind(), seen.of().stream().map(name::of).toList(), seen.limit(), seen.holds());
  }
}
