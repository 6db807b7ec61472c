package automa.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One side: its characters and the pool of chi that they share.
 *
 * @param removed the ranks of those that have been taken off the table
 */
public record Gang(
    String name,
    int points,
    int startingChi,
    int chi,
    boolean rallied,
    List<Figure> characters,
    List<Rank> removed,
    Map<String, Object> memory,
    String notes) {

  public Gang {
    characters = List.copyOf(characters);
    removed = List.copyOf(removed);
    memory = Collections.unmodifiableMap(new LinkedHashMap<>(memory));
  }

  public List<Figure> inPlay() {
    List<Figure> left = new ArrayList<>(characters);
    left.removeIf(figure -> figure.is(Mark.OUT));
    return Collections.unmodifiableList(left);
  }

  public Optional<Figure> find(String character) {
    for (Figure figure : characters) {
      if (figure.name().equals(character)) {
        return Optional.of(figure);
      }
    }
    return Optional.empty();
  }

  /** It had a protagonist, and has none in play. */
  public boolean protagonistOut() {
    boolean had = removed.contains(Rank.PROTAGONIST);
    for (Figure figure : characters) {
      if (figure.profile().rank() == Rank.PROTAGONIST) {
        if (!figure.is(Mark.OUT)) {
          return false;
        }
        had = true;
      }
    }
    return had;
  }

  public Gang withChi(int pool) {
    return new Gang(name, points, startingChi, pool, rallied, characters, removed, memory, notes);
  }

  public Gang withRallied(boolean done) {
    return new Gang(name, points, startingChi, chi, done, characters, removed, memory, notes);
  }

  public Gang withMemory(Map<String, Object> changed) {
    return new Gang(name, points, startingChi, chi, rallied, characters, removed, changed, notes);
  }

  public Gang with(Stream<Figure> changed) {
    return new Gang(
        name, points, startingChi, chi, rallied, changed.toList(), removed, memory, notes);
  }

  public Gang withEach(UnaryOperator<Figure> change) {
    return with(characters.stream().map(change));
  }

  Gang without(String character) {
    return with(characters.stream().filter(figure -> !figure.name().equals(character)));
  }

  Gang losing(Rank rank) {
    List<Rank> more = Stream.concat(removed.stream(), Stream.of(rank)).toList();
    return new Gang(name, points, startingChi, chi, rallied, characters, more, memory, notes);
  }
}
