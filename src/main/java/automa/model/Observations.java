package automa.model;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What the player has said of the table. At least one sighting of each statement is true. */
public record Observations(List<List<Sighting>> statements) {
  public static final Observations NOTHING = new Observations(List.of());

  public Observations {
    statements = statements.stream().map(List::copyOf).distinct().toList();
  }

  public static Observations each(Stream<Sighting> sightings) {
    return new Observations(sightings.map(List::of).toList());
  }

  public static Observations that(Sighting sighting) {
    return each(Stream.of(sighting));
  }

  public static Observations noneOf(Stream<Sighting> sightings) {
    return each(sightings.map(Sighting::not));
  }

  public static Observations anyOf(Stream<Sighting> sightings) {
    return new Observations(List.of(sightings.toList()));
  }

  public Observations and(Observations more) {
    return new Observations(Stream.concat(statements.stream(), more.statements.stream()).toList());
  }

  /** Without the statements that rest on such a sighting. */
  public Observations without(Predicate<Sighting> stale) {
    return new Observations(
        statements.stream().filter(any -> any.stream().noneMatch(stale)).toList());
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

  public Observations renaming(UnaryOperator<String> name) {
    UnaryOperator<List<Sighting>> each =
        any -> any.stream().map(seen -> seen.renaming(name)).toList();
    return new Observations(statements.stream().map(each).toList());
  }
}
