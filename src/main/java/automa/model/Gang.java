package automa.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One side: its characters and the pool of chi that they share. */
public record Gang(Map<String, Object> values, List<Figure> characters, List<Figure> inPlay)
    implements Entry {
  public static final int USUAL_POINTS = 400;
  public static final Field<Integer> POINTS = Field.whole("points", 0, Limits.NUMBER, null);
  public static final Field<Integer> STARTING_CHI =
      Field.whole("startingChi", 0, Limits.NUMBER, null);
  public static final Field<Integer> CHI = Field.whole("chi", 0, Limits.NUMBER, null);
  public static final Field<Boolean> RALLIED = Field.flag("rallied");

  /** The ranks of those that have been taken off the table. */
  public static final Field<List<Rank>> REMOVED =
      Field.of("removed", Field.Type.CHOICES, List.of(), (Object[]) Rank.values());

  public static final List<Field<?>> FIELDS =
      List.of(NAME, POINTS, STARTING_CHI, CHI, RALLIED, REMOVED, MEMORY, NOTES);

  public static final Gang NOBODY = of(USUAL_POINTS, 0, 0);

  public Gang(Map<String, Object> values, List<Figure> characters) {
    this(values, characters, characters.stream().filter(Figure::inPlay).toList());
  }

  public static Gang of(int points, int startingChi, int chi) {
    return new Gang(Map.of(), List.of())
        .with(POINTS, points)
        .with(STARTING_CHI, startingChi)
        .with(CHI, chi);
  }

  @Override
  public List<Field<?>> fields() {
    return FIELDS;
  }

  public <T> Gang with(Field<T> field, @Nullable T value) {
    return new Gang(valuesWith(field, value), characters, inPlay);
  }

  public Gang with(Stream<Figure> changed) {
    return new Gang(values, changed.toList());
  }

  public Gang withEach(UnaryOperator<Figure> change) {
    return with(characters.stream().map(change));
  }

  public int startingChi() {
    return get(STARTING_CHI);
  }

  /** A table may begin with more chi than the gang started with. */
  public int mostChi() {
    return Math.max(startingChi(), chi());
  }

  public int chi() {
    return get(CHI);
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
    Predicate<Figure> star = figure -> figure.rank() == Rank.PROTAGONIST;
    return inPlay().stream().noneMatch(star)
        && (get(REMOVED).contains(Rank.PROTAGONIST) || characters.stream().anyMatch(star));
  }

  /** It has nobody in play, and nobody still to come. */
  public boolean isSpent() {
    return characters.stream().noneMatch(figure -> figure.inPlay() || figure.has(State.RESERVE));
  }
}
