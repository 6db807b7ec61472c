package automa.model;

import static automa.model.Limits.NUMBER;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The settings as the manual spells them for rules, which see this as a fact.
 *
 * @param declared the others, which depend on the table
 */
@RecordBuilder
public record Settings(
    Map<Units, Map<Stick, Length>> sticks,
    Length move,
    Map<Units, Length> base,
    Map<Units, Length> contact,
    Map<Units, Length> slack,
    Map<Rank, Integer> quality,
    Dice dice,
    ChiJump chiJump,
    Rally rally,
    Features features,
    Attack attack,
    Shooting shooting,
    Throwing throwing,
    @Nullable NamedValues declared)
    implements NamedValues {

  /** The built-in settings, each by its place in game.yaml. */
  public static final List<Field<?>> FIELDS =
      Stream.of(
              each("sticks.cm.", "short medium long", Field::length),
              each("sticks.in.", "short medium long", Field::length),
              each("", "move base.cm base.in", Field::length),
              each("", "contact.cm contact.in slack.cm slack.in", Field::length),
              each(
                  "quality.",
                  "extra bruiser protagonist",
                  key -> Field.of(key, Field.Type.QUALITY, null)),
              each("dice.", "protagonist bruiser extraNear extraFar", Settings::few),
              each("", "dice.near chiJump.distance throwing.range", Field::length),
              each(
                  "",
                  "chiJump.chi rally.minChi rally.chi",
                  key -> Field.whole(key, 0, NUMBER, null)),
              each("", "rally.actionCost rally.extraActions features.useCost", Settings::few),
              each("", "rally.activatesExtras shooting.fromMelee shooting.intoMelee", Field::flag),
              Stream.<Field<?>>of(
                  Field.of(
                      "chiJump.ranks", Field.Type.CHOICES, List.of(), (Object[]) Rank.values()),
                  Field.whole("rally.pointsPerExtra", 1, NUMBER, null),
                  new Field<>(
                      "attack.maxActions", Field.Type.LIMIT, List.of(), 1, NUMBER, null, 1)))
          .flatMap(some -> some)
          .toList();

  private static Stream<Field<?>> each(
      String start, String keys, Function<String, Field<?>> field) {
    return Stream.of(keys.split(" ")).map(key -> field.apply(start + key));
  }

  private static Field<?> few(String key) {
    return Field.whole(key, 0, Limits.ACTIONS, null);
  }

  public static Settings of(Function<String, Object> value) {
    Function<String, Length> length = value.andThen(Length.class::cast);
    Function<String, Integer> whole = value.andThen(Integer.class::cast);
    Function<String, Boolean> flag = value.andThen(Boolean.class::cast);
    return new Settings(
        by(Units.class, "sticks.", units -> by(Stick.class, units + ".", length)),
        length.apply("move"),
        by(Units.class, "base.", length),
        by(Units.class, "contact.", length),
        by(Units.class, "slack.", length),
        by(Rank.class, "quality.", whole),
        new Dice(
            whole.apply("dice.protagonist"),
            whole.apply("dice.bruiser"),
            whole.apply("dice.extraNear"),
            whole.apply("dice.extraFar"),
            length.apply("dice.near")),
        new ChiJump(
            length.apply("chiJump.distance"),
            whole.apply("chiJump.chi"),
            ((List<?>) value.apply("chiJump.ranks"))
                .stream().map(Rank.class::cast).collect(Collectors.toSet())),
        new Rally(
            whole.apply("rally.minChi"),
            whole.apply("rally.chi"),
            whole.apply("rally.actionCost"),
            whole.apply("rally.pointsPerExtra"),
            whole.apply("rally.extraActions"),
            flag.apply("rally.activatesExtras")),
        new Features(whole.apply("features.useCost")),
        new Attack(whole.apply("attack.maxActions")),
        new Shooting(flag.apply("shooting.fromMelee"), flag.apply("shooting.intoMelee")),
        new Throwing(length.apply("throwing.range")),
        null);
  }

  private static <E extends Enum<E>, T> Map<E, T> by(
      Class<E> keys, String start, Function<String, T> value) {
    Map<E, T> all = new EnumMap<>(keys);
    Stream.of(keys.getEnumConstants())
        .forEach(key -> all.put(key, value.apply(start + Names.word(key))));
    return Collections.unmodifiableMap(all);
  }

  @Override
  public Field<?> field(String key, Field.Type type) {
    return Objects.requireNonNull(declared).field(key, type);
  }

  @Override
  public Object value(Field<?> field) {
    return Objects.requireNonNull(declared).value(field);
  }

  public record Dice(int protagonist, int bruiser, int extraNear, int extraFar, Length near) {}

  public record ChiJump(Length distance, int chi, Set<Rank> ranks) {}

  public record Rally(
      int minChi,
      int chi,
      int actionCost,
      int pointsPerExtra,
      int extraActions,
      boolean activatesExtras) {}

  public record Features(int useCost) {}

  /** With no limit, maxActions is the largest int. */
  public record Attack(int maxActions) {}

  public record Shooting(boolean fromMelee, boolean intoMelee) {}

  public record Throwing(Length range) {}
}
