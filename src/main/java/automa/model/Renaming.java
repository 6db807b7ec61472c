package automa.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A table with one piece under another name. */
record Renaming(Change.Rename name, Table table) {
  Table result() {
    Mission mission = table.mission();
    List<Objective> objectives = new ArrayList<>(mission.objectives());
    objectives.replaceAll(old -> new Objective(old.kind(), name.of(old.target())));
    return table
        .withEachPiece(this::renamed)
        .withObservations(table.observations().renaming(name::of))
        .withMission(mission.withObjectives(objectives))
        .withReadings(this::rename)
        .with(
            builder -> builder.automa(builder.automa().with(Entry.MEMORY, memory(table.automa()))));
  }

  private Piece renamed(Piece piece) {
    Piece used =
        piece instanceof Feature feature ? feature.withUsers(users -> users.map(name::of)) : piece;
    return used.with(Entry.NAME, name.of(piece.name()))
        .with(Entry.MEMORY, memory(piece))
        .with(Figure.CARRYING, name.of(piece.get(Figure.CARRYING)));
  }

  private void rename(Map<Pair, Reading> readings) {
    Map<Pair, Reading> old = Map.copyOf(readings);
    readings.clear();
    old.forEach(
        (pair, reading) ->
            readings.put(new Pair(name.of(pair.one()), name.of(pair.other())), reading));
  }

  /** A rule remembers a piece by its name, and an objective by its kind and target. */
  private Map<String, Object> memory(Entry owner) {
    Map<Object, Object> renamed = new HashMap<>(Map.of(name.from(), name.to()));
    for (Objective each : table.mission().objectives()) {
      renamed.put(each.kind() + " " + each.target(), each.kind() + " " + name.of(each.target()));
    }
    Map<String, Object> changed = new LinkedHashMap<>(owner.memory());
    changed.replaceAll(
        (key, value) -> name.textKeys().contains(key) ? renamed.getOrDefault(value, value) : value);
    return changed;
  }
}
