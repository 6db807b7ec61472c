package automa.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One side: its characters and the pool of chi that they share. */
public record Gang(
    String name,
    int points,
    int startingChi,
    int chi,
    boolean rallied,
    List<Figure> characters,
    Map<String, Object> memory,
    String notes) {

  public Gang {
    characters = List.copyOf(characters);
    memory = Collections.unmodifiableMap(new LinkedHashMap<>(memory));
  }

  public List<Figure> inPlay() {
    return characters.stream().filter(figure -> !figure.is(Mark.OUT)).toList();
  }

  public Optional<Figure> find(String character) {
    return characters.stream().filter(figure -> figure.name().equals(character)).findFirst();
  }

  public Gang withChi(int pool) {
    return new Gang(name, points, startingChi, pool, rallied, characters, memory, notes);
  }

  public Gang withRallied(boolean hasRallied) {
    return new Gang(name, points, startingChi, chi, hasRallied, characters, memory, notes);
  }

  /** The gang with its character of this name replaced. */
  public Gang with(Figure changed) {
    return withEach(old -> old.name().equals(changed.name()) ? changed : old);
  }

  Gang without(String character) {
    return new Gang(
        name,
        points,
        startingChi,
        chi,
        rallied,
        characters.stream().filter(figure -> !figure.name().equals(character)).toList(),
        memory,
        notes);
  }

  public Gang withEach(UnaryOperator<Figure> change) {
    return new Gang(
        name,
        points,
        startingChi,
        chi,
        rallied,
        characters.stream().map(change).toList(),
        memory,
        notes);
  }

  public Gang withMemory(Map<String, Object> changed) {
    return new Gang(name, points, startingChi, chi, rallied, characters, changed, notes);
  }
}
