package automa.facts;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A character's go, as far as it has got.
 *
 * @param done its steps so far, in order
 * @param vetoed steps that the player has said it cannot take
 */
public record Activation(
    String character, Kind kind, int actionsLeft, List<Done> done, List<Done> vetoed) {
  /** Why the character is acting. */
  public enum Kind {
    OWN,
    REACTION,
    RALLIED,
    DEFENCE
  }

  public Activation {
    done = List.copyOf(done);
    vetoed = List.copyOf(vetoed);
  }

  public static Activation start(String character, Kind kind, int actions) {
    return new Activation(character, kind, actions, List.of(), List.of());
  }

  /** For a question about a character that has no actions to spend. */
  public static Activation of(String character) {
    return start(character, Kind.OWN, 0);
  }

  public Activation after(String verb, String target, int actionsSpent) {
    List<Done> steps = new ArrayList<>();
    done.forEach(step -> steps.add(new Done(step.verb(), step.id(), false)));
    steps.add(new Done(verb, target, true));
    return new Activation(character, kind, actionsLeft - actionsSpent, steps, vetoed);
  }

  /** Something has moved, so a step toward or against a piece may be possible after all. */
  public Activation afterAMove() {
    List<Done> standing = new ArrayList<>(vetoed);
    Predicate<Done> placed = step -> !step.target().isEmpty() || Verbs.isTravel(step.verb());
    standing.removeIf(
        step ->
            !Set.of(Verbs.TRAIT, Verbs.TAKE_INSTEAD).contains(step.verb()) && placed.test(step));
    return new Activation(character, kind, actionsLeft, done, standing);
  }

  public Activation vetoing(String verb, String target) {
    List<Done> more = new ArrayList<>(vetoed);
    more.add(new Done(verb, target, false));
    return new Activation(character, kind, actionsLeft, done, more);
  }

  public Activation renaming(UnaryOperator<String> name) {
    UnaryOperator<Done> renamed =
        step ->
            step.verb().equals(Verbs.TRAIT)
                ? step
                : new Done(step.verb(), name.apply(step.id()), step.last());
    List<Done> steps = done.stream().map(renamed).toList();
    List<Done> refused = vetoed.stream().map(renamed).toList();
    return new Activation(name.apply(character), kind, actionsLeft, steps, refused);
  }

  /** Whether its latest steps are leaving melee and the free attacks that follow. */
  public boolean leavingMelee() {
    int last = done.size() - 1;
    while (last >= 0 && done.get(last).verb().equals(Verbs.FREE_ATTACK)) {
      last--;
    }
    return last >= 0 && done.get(last).verb().equals(Verbs.LEAVE_MELEE);
  }

  public boolean allows(Order.Draft order) {
    return !refuses(
        order.verb(), order.target() == null ? "" : (String) Facts.plain(order.target()));
  }

  boolean refuses(String verb, String target) {
    return !vetoed.isEmpty() && vetoed.contains(new Done(verb, target, false));
  }
}
