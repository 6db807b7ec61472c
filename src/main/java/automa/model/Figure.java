package automa.model;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A character, as it stands now.
 *
 * @param actions successes already rolled, if known
 * @param facing degrees clockwise from +y
 */
public record Figure(
    String name,
    Profile profile,
    Set<Mark> marks,
    int wounds,
    int bonusDice,
    @Nullable Integer actions,
    @Nullable Point at,
    @Nullable Double facing,
    Behaviour behaviour)
    implements Piece {

  public Figure {
    marks = Set.copyOf(marks);
  }

  @Override
  public @Nullable Length diameter() {
    return profile.base();
  }

  @Override
  public boolean dragged() {
    return is(Mark.DRAGGED);
  }

  public boolean is(Mark mark) {
    return marks.contains(mark);
  }

  public Figure marked(Mark mark, boolean on) {
    Set<Mark> changed = new HashSet<>(marks);
    if (on) {
      changed.add(mark);
    } else {
      changed.remove(mark);
    }
    return new Figure(name, profile, changed, wounds, bonusDice, actions, at, facing, behaviour);
  }

  public Figure withBonusDice(int dice) {
    return new Figure(name, profile, marks, wounds, dice, actions, at, facing, behaviour);
  }

  public Figure withActions(@Nullable Integer successes) {
    return new Figure(name, profile, marks, wounds, bonusDice, successes, at, facing, behaviour);
  }

  Figure withWounds(int count) {
    return new Figure(name, profile, marks, count, bonusDice, actions, at, facing, behaviour);
  }

  Figure disarmed() {
    return with(profile.disarmed()).marked(Mark.HOLDING, false);
  }

  public Figure named(String other) {
    return new Figure(other, profile, marks, wounds, bonusDice, actions, at, facing, behaviour);
  }

  public Figure placedAt(@Nullable Point place) {
    return new Figure(name, profile, marks, wounds, bonusDice, actions, place, facing, behaviour);
  }

  public Figure turnedTo(double degrees) {
    return new Figure(name, profile, marks, wounds, bonusDice, actions, at, degrees, behaviour);
  }

  public Figure with(Behaviour changed) {
    return new Figure(name, profile, marks, wounds, bonusDice, actions, at, facing, changed);
  }

  public Figure with(Profile other) {
    return new Figure(name, other, marks, wounds, bonusDice, actions, at, facing, behaviour);
  }
}
