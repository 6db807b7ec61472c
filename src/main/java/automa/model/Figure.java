package automa.model;

import static automa.model.Limits.NUMBER;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A character, as it stands now. A field that is added here is read, written and shown. */
public record Figure(String name, boolean inPlay, @Nullable Point at, Map<String, Object> values)
    implements Piece {
  public static final Field<Rank> RANK =
      Field.of("rank", Field.Type.CHOICE, Rank.EXTRA, (Object[]) Rank.values());
  public static final Field<String> COLOUR =
      Field.text("colour", (Object[]) "red orange yellow green blue purple black white".split(" "));

  /** With none, this and the lengths are those of the settings. */
  public static final Field<Integer> QUALITY = Field.of("quality", Field.Type.QUALITY, null);

  public static final Field<Integer> COMBAT = Field.whole("combat", -NUMBER, NUMBER, null);
  public static final Field<Integer> COST = Field.whole("cost", 0, NUMBER, 0);
  public static final Field<Length> MOVE = Field.length("move");
  public static final Field<Length> RANGE = Field.length("range");
  public static final Field<Length> BASE = Field.length("base");
  public static final Field<List<Trait>> TRAITS = Field.of("traits", Field.Type.TRAITS, List.of());
  public static final Field<Integer> WOUNDS = Field.whole("wounds", 0, NUMBER, 0);
  public static final Field<Integer> BONUS_DICE = Field.whole("bonusDice", 0, Limits.ACTIONS, 0);

  /** Successes already rolled, if known. */
  public static final Field<Integer> ACTIONS = Field.whole("actions", 0, Limits.ACTIONS, null);

  /** Degrees clockwise from +y. */
  public static final Field<Double> FACING = Field.of("facing", Field.Type.FACING, null);

  /** Empty for one that follows the flow. */
  public static final Field<String> BEHAVIOUR = Field.of("behaviour", Field.Type.DECLARED, "");

  /** The name of the piece that it carries, or empty. */
  public static final Field<String> CARRYING = Field.text("carrying");

  /** Those on the page's form; the second only in a game. */
  public static final List<Field<?>> CARD =
      List.of(NAME, RANK, COLOUR, QUALITY, COMBAT, COST, MOVE, RANGE);

  public static final List<Field<?>> COUNTERS = List.of(WOUNDS, BONUS_DICE);

  public static final List<Field<?>> FIELDS =
      Stream.of(
              CARD,
              List.of(BASE, TRAITS, DRAGGED),
              COUNTERS,
              List.of(
                  ACTIONS, AT, FACING, BEHAVIOUR, CARRYING, ROLE, DEPLOYED, MEMORY, NOTES, STATES,
                  ANSWERS))
          .<Field<?>>flatMap(List::stream)
          .toList();

  /** What every decision reads of every figure is looked up just once. */
  public Figure(Map<String, Object> values) {
    this(
        String.valueOf(values.get(NAME.key())),
        Piece.inPlay(values),
        (Point) values.get(AT.key()),
        values);
  }

  /** An extra with nothing on its card. */
  public static Figure named(String name) {
    return new Figure(Map.of(NAME.key(), name));
  }

  @Override
  public List<Field<?>> fields() {
    return FIELDS;
  }

  @Override
  public <T> Figure with(Field<T> field, @Nullable T value) {
    return new Figure(valuesWith(field, value));
  }

  @Override
  public @Nullable Length diameter() {
    return find(BASE);
  }

  public Rank rank() {
    return get(RANK);
  }

  public int combat() {
    return Objects.requireNonNullElse(find(COMBAT), 0);
  }

  /** Null while it has no gun in its hand. */
  public @Nullable Length range() {
    return has(State.DISARMED) ? null : find(RANGE);
  }

  public List<Trait> traits() {
    return get(TRAITS);
  }

  public String behaviour() {
    return get(BEHAVIOUR);
  }

  public boolean hasTrait(String wanted) {
    return traits().stream().anyMatch(trait -> Names.key(trait.name()).equals(Names.key(wanted)));
  }

  /** With or without a state that is not timed. */
  public Figure marked(String state, boolean on) {
    return with(STATES, Entry.put(get(STATES), state, on ? 0 : null));
  }
}
