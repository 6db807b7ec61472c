package automa.model;

import static java.util.Objects.requireNonNull;

import automa.words.Names;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The numbers of game.yaml. Rules see this as a fact. */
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

  /** Each value by its place in game.yaml, such as chiJump.distance. */
  public Map<String, Object> byKey() {
    Map<String, Object> all = new LinkedHashMap<>();
    flatten("", with(null), all);
    return all;
  }

  private static void flatten(String key, @Nullable Object value, Map<String, Object> into) {
    String start = key.isEmpty() ? "" : key + ".";
    if (value instanceof Map<?, ?> map) {
      new TreeMap<>(map)
          .forEach((each, inner) -> flatten(start + Names.word((Enum<?>) each), inner, into));
    } else if (value instanceof Record group && !(value instanceof Length)) {
      Parts.of(group).forEach((name, inner) -> flatten(start + name, inner, into));
    } else if (value != null) {
      into.put(key, value);
    }
  }

  /** With the declared ones too, which depend on the table. */
  public Settings with(@Nullable NamedValues own) {
    return new Settings(
        sticks, move, base, contact, slack, quality, dice, chiJump, rally, features, attack,
        shooting, throwing, own);
  }

  @Override
  public Slot slot(String key, Slot.Type type) {
    return requireNonNull(declared).slot(key, type);
  }

  @Override
  public Object value(Slot slot) {
    return requireNonNull(declared).value(slot);
  }

  /** Written out, since each session takes the hash of each fact. */
  @Override
  public int hashCode() {
    return rally.minChi();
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
