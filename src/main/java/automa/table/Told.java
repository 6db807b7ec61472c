package automa.table;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the player has said of the table. At least one sighting of each statement is true. */
public record Told(List<List<Sighting>> statements) {
  public static final Told NOTHING = new Told(List.of());

  public Told {
    statements = statements.stream().map(List::copyOf).distinct().toList();
  }

  public static Told each(Stream<Sighting> sightings) {
    return new Told(sightings.map(List::of).toList());
  }

  public static Told that(Sighting sighting) {
    return each(Stream.of(sighting));
  }

  public static Told anyOf(Stream<Sighting> sightings) {
    return new Told(List.of(sightings.toList()));
  }

  public Told and(Told more) {
    return new Told(Stream.concat(statements.stream(), more.statements.stream()).toList());
  }

  /** Without the statements that rest on such a sighting. */
  public Told without(Predicate<Sighting> stale) {
    return new Told(statements.stream().filter(any -> any.stream().noneMatch(stale)).toList());
  }

  public boolean says(Sighting seen) {
    return statements.contains(List.of(seen));
  }

  /** The extras put forward for a rally, in the order given. */
  public List<String> able() {
    return statements.stream()
        .map(any -> any.get(0))
        .filter(seen -> seen.kind() == Sighting.Kind.ABLE && seen.holds())
        .map(seen -> seen.of().get(0))
        .toList();
  }
}
