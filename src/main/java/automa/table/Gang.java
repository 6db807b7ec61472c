package automa.table;

import java.util.List;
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
    String notes) {

  public Gang {
    characters = List.copyOf(characters);
  }

  public List<Figure> inPlay() {
    return characters.stream().filter(figure -> !figure.is(Mark.OUT)).toList();
  }

  public Optional<Figure> find(String character) {
    return characters.stream().filter(figure -> figure.name().equals(character)).findFirst();
  }

  public Gang withChi(int pool) {
    return new Gang(name, points, startingChi, pool, rallied, characters, notes);
  }

  public Gang withRallied(boolean hasRallied) {
    return new Gang(name, points, startingChi, chi, hasRallied, characters, notes);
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
        notes);
  }

  public Gang withEach(UnaryOperator<Figure> change) {
    return new Gang(
        name, points, startingChi, chi, rallied, characters.stream().map(change).toList(), notes);
  }
}
