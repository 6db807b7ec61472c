package automa.facts;

import automa.model.Effect;
import automa.model.FeatureKind;
import automa.model.Point;
import automa.model.Rank;
import automa.model.Rectangle;
import automa.model.Settings;
import automa.model.Timing;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The types that a rule can use, for suggestions and for keeping the manual true. */
public final class Vocabulary {
  public static final List<Class<?>> TYPES =
      List.of(
          Actor.class,
          Friend.class,
          Opponent.class,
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
          Beaten.class,
          Casualty.class,
          Effect.class,
          Memory.class,
          Event.class,
          Goal.class,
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
      Set.of("toString", "equals", "hashCode", "draft", "withinLimits");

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

  /** A type's properties and methods, or an enum's constants. */
  public static List<String> members(Class<?> type) {
    if (type.isEnum()) {
      return Stream.of(type.getEnumConstants()).map(String::valueOf).toList();
    }
    return Stream.of(type.getMethods())
        .filter(method -> method.getDeclaringClass() != Object.class)
        .map(Method::getName)
        .filter(name -> !PLUMBING.contains(name))
        .distinct()
        .sorted()
        .toList();
  }
}
