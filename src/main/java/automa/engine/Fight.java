package automa.engine;

import automa.facts.Activation;
import automa.facts.Done;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Piece;
import automa.model.Table;
import automa.model.Timing;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fight whose result is awaited.
 *
 * @param character the one who attacked, or whose defence or leaving brought it about
 * @param opponent empty until the player names one
 * @param verb melee, shoot or free-attack; empty when only the result is to be told
 * @param attacking the character is the attacker
 * @param others the targets of the same attack whose fights come next
 */
@RecordBuilder
public record Fight(
    String character,
    String opponent,
    String verb,
    boolean attacking,
    Effort own,
    Effort theirs,
    List<String> others)
    implements FightBuilder.With {
  /**
   * What one fighter has put into it.
   *
   * @param chi apart from what its traits cost
   */
  public record Effort(int actions, int chi, List<String> traits) {
    static final Effort NONE = new Effort(0, 0, List.of());

    /** An attack's. A trait for an attack goes with that one alone. */
    static Effort of(Figure attacker, @Nullable Activation before, int actions, int chi) {
      List<String> traits = new ArrayList<>();
      for (Done step : before == null ? List.<Done>of() : before.done()) {
        if (step.verb().equals(Verbs.TRAIT)) {
          traits.add(step.target());
        } else if (Verbs.isAttack(step.verb())) {
          attacker.traits().stream()
              .filter(trait -> trait.when() != Timing.ACTIVATION)
              .forEach(trait -> traits.remove(trait.name()));
        }
      }
      return new Effort(actions, chi, traits);
    }

    Effort and(Step step) {
      return step.is(Verbs.TRAIT)
          ? new Effort(
              actions, chi, Stream.concat(traits.stream(), step.targets().stream()).toList())
          : new Effort(actions, chi - step.chi(), traits);
    }
  }

  /** One of which nothing is known but who is in it. */
  public static Fight between(String character, String opponent) {
    return new Fight(character, opponent, "", false, Effort.NONE, Effort.NONE, List.of());
  }

  /** The fight that a step brings about, if any. */
  public static Optional<Fight> of(GameEvent.Stepped made) {
    Step step = made.step();
    Figure actor = made.table().figure(made.activation().character());
    boolean attacking = Verbs.isAttack(step.verb());
    Effort effort =
        attacking ? Effort.of(actor, made.activation(), step.actions(), -step.chi()) : Effort.NONE;
    return attacking || step.is(Verbs.FREE_ATTACK)
        ? new Fight(actor.name(), "", step.verb(), attacking, effort, Effort.NONE, step.targets())
            .next(made.table())
        : Optional.empty();
  }

  /** The fight with the next of its targets that is still there. */
  Optional<Fight> next(Table table) {
    List<String> left =
        others.stream().filter(name -> table.find(name).filter(Piece::inPlay).isPresent()).toList();
    return left.isEmpty() || !table.inPlay(character)
        ? Optional.empty()
        : Optional.of(
            withOpponent(left.get(0))
                .withTheirs(Effort.NONE)
                .withOthers(left.subList(1, left.size())));
  }

  Fight takenBy(String friend) {
    return attacking
        ? withOpponent(friend).withTheirs(Effort.NONE)
        : withCharacter(friend).withOwn(Effort.NONE);
  }

  public String attacker() {
    return attacking ? character : opponent;
  }

  public String defender() {
    return attacking ? opponent : character;
  }

  /** Enough is known of it to do the sums. */
  public boolean canBeRolled() {
    return !opponent.isEmpty() && !verb.isEmpty();
  }

  public boolean isShot() {
    return verb.equals(Verbs.SHOOT);
  }

  boolean isFree() {
    return verb.equals(Verbs.FREE_ATTACK);
  }

  /** Only the player can say whether it is a shot. */
  boolean isPlayersAttack() {
    return canBeRolled() && !attacking && !isFree();
  }

  Fight defendedWith(Step step) {
    return attacking ? withTheirs(theirs.and(step)) : withOwn(own.and(step));
  }

  Fight renaming(UnaryOperator<String> name) {
    return withCharacter(name.apply(character))
        .withOpponent(name.apply(opponent))
        .withOthers(others.stream().map(name).toList());
  }
}
