package automa.facts;

import automa.model.Effect;
import automa.model.FeatureKind;
import automa.model.Field;
import automa.model.Names;
import automa.model.Odds;
import automa.model.Point;
import automa.model.Rank;
import automa.model.Rectangle;
import automa.model.Settings;
import automa.model.Timing;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The types that a rule can use, for suggestions and for keeping the manual true. */
public final class Vocabulary {
  public static final List<Class<?>> TYPES =
      List.of(
          Actor.class,
          Friend.class,
          Opponent.class,
          Neutral.class,
          Absent.class,
          LocationFeature.class,
          Distance.class,
          Chi.class,
          AutomaGang.class,
          OpposingGang.class,
          ChiTrait.class,
          Done.class,
          Attack.class,
          Option.class,
          Reaction.class,
          Die.class,
          Roll.class,
          FightSide.class,
          TraitInUse.class,
          FightWon.class,
          Odds.class,
          Beaten.class,
          Suffering.class,
          Casualty.class,
          Effect.class,
          Memory.class,
          Event.class,
          Goal.class,
          Place.class,
          Approach.class,
          CallToAct.class,
          GameTurn.class,
          Point.class,
          Rectangle.class,
          Bearings.class,
          Settings.class,
          Orders.class,
          Order.class,
          Preference.class,
          Rank.class,
          Timing.class,
          FeatureKind.class);

  private static final Set<String> PLUMBING =
      Set.of(
          "toString",
          "equals",
          "hashCode",
          "draft",
          "withinLimits",
          "getX",
          "getY",
          "field",
          "declared");

  private Vocabulary() {}

  public static List<String> typeNames() {
    return Stream.concat(Stream.of("orders"), TYPES.stream().map(Class::getSimpleName)).toList();
  }

  public static Set<String> memberNames() {
    Set<String> names = new TreeSet<>();
    Stream.concat(TYPES.stream(), Stream.of(Settings.class.getClasses()))
        .forEach(type -> names.addAll(members(type)));
    return names;
  }

  /** The constant that was meant, if a fact's property is one of an enum. Any fact, if unnamed. */
  public static Optional<String> constantFor(String fact, String property, String typed) {
    return TYPES.stream()
        .filter(type -> fact.isEmpty() || type.getSimpleName().equals(fact))
        .flatMap(type -> Stream.of(type.getMethods()))
        .filter(method -> method.getName().equals(property) && method.getReturnType().isEnum())
        .map(Method::getReturnType)
        .flatMap(
            type -> {
              Optional<String> same =
                  members(type).stream()
                      .filter(constant -> Names.keyword(constant).equals(Names.keyword(typed)))
                      .findFirst();
              return same
                  .or(() -> Optional.of(members(type).get(0)).filter(any -> !fact.isEmpty()))
                  .map(constant -> type.getSimpleName() + "." + constant)
                  .stream();
            })
        .findFirst();
  }

  /** A type's properties and methods, or an enum's constants. */
  public static List<String> members(Class<?> type) {
    if (type.isEnum()) {
      return Stream.of(type.getEnumConstants()).map(String::valueOf).toList();
    }
    return Stream.of(type.getMethods())
        .filter(
            method ->
                method.getDeclaringClass() != Object.class
                    && method.getReturnType() != Settings.class
                    && !List.of(method.getParameterTypes()).contains(Field.class))
        .map(Method::getName)
        .filter(name -> !PLUMBING.contains(name))
        .distinct()
        .sorted()
        .toList();
  }

  /** The ways to call a method that takes values, each with its owner. */
  public static List<String> forms(String name) {
    return TYPES.stream()
        .flatMap(type -> Stream.of(type.getMethods()))
        .filter(method -> method.getName().equals(name) && method.getParameterCount() > 0)
        .map(
            method ->
                Stream.of(method.getParameterTypes())
                    .map(Class::getSimpleName)
                    .collect(
                        Collectors.joining(
                            ", ",
                            method.getDeclaringClass().getSimpleName() + "." + name + "(",
                            ")")))
        .distinct()
        .sorted()
        .toList();
  }
}
