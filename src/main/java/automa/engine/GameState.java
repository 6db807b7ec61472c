package automa.engine;

import automa.facts.Activation;
import automa.model.Dice;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Limits;
import automa.model.Phrase;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to know of a game between two inputs.
 *
 * @param acting who is acting, and then those who will carry on afterwards
 * @param reminders what the player must still deal with, such as a test of morale
 * @param switches the keys of the unsure modifiers that the player has switched on for this fight
 */
@RecordBuilder
public record GameState(
    Table table,
    Turn turn,
    Dice dice,
    List<Acting> acting,
    @Nullable Fight fight,
    List<Reminder> reminders,
    List<String> switches)
    implements GameStateBuilder.With {
  /**
   * How far the turn has got.
   *
   * @param side whose go it is
   * @param pick who has been chosen to roll next, or empty
   * @param failures that side's failed dice, to which the other has yet to react
   */
  public record Turn(int number, Side side, boolean turnover, String pick, int failures) {
    public static Turn start(int number, Side side) {
      return new Turn(number, side, false, "", 0);
    }

    public Turn picking(String character) {
      return new Turn(number, side, turnover, character, failures);
    }

    Turn turningOver(boolean over) {
      return new Turn(number, side, over, pick, failures);
    }

    public Turn failing(int dice) {
      return new Turn(number, side, turnover, pick, dice);
    }
  }

  /** The player's chance to react to a failed die. */
  public enum Reaction {
    NONE,
    OFFERED,
    UNDER_WAY
  }

  /**
   * An activation in progress.
   *
   * @param notes how many actions it had, and then what else its roll came to
   */
  public record Acting(Activation activation, List<Phrase> notes, Reaction reaction) {
    public static Acting of(Activation activation) {
      return new Acting(
          activation,
          activation.kind() == Activation.Kind.DEFENCE
              ? List.of()
              : List.of(Phrase.of("plan.actions", activation.actionsLeft())),
          Reaction.NONE);
    }

    public String character() {
      return activation.character();
    }

    Acting with(Activation changed) {
      return new Acting(changed, notes, reaction);
    }

    Acting with(Reaction changed) {
      return new Acting(activation, notes, changed);
    }
  }

  public GameState {
    table = table.inTurn(turn.number());
    acting = List.copyOf(acting);
    reminders = List.copyOf(reminders);
    switches = List.copyOf(switches);
  }

  public static GameState of(Table table, Turn turn, long seed) {
    return new GameState(table, turn, new Dice(seed, 0), List.of(), null, List.of(), List.of());
  }

  /** At the start of one side's go, for a game that rolls no dice of its own. */
  public static GameState at(Table table, Side side) {
    return of(table, Turn.start(table.mission().turn(), side), 0);
  }

  /** With these activations in progress, the present one first. */
  public GameState during(List<Activation> begun) {
    return starting(begun.stream().map(Acting::of).toList());
  }

  /** A game's first state. A table that gives neither distances nor a map is played by eye. */
  public static GameState opening(Table table, long seed) {
    boolean unmeasured =
        table.layout() instanceof Layout.Measured listed && listed.readings().isEmpty();
    return of(
        unmeasured ? table.withLayout(Layout.Measured.UNMEASURED) : table,
        Turn.start(table.mission().turn(), Side.AUTOMA),
        seed);
  }

  /** The table as a file would give it: whoever is in mid-activation has its actions left. */
  public Table asFile() {
    Table file = table;
    for (Acting each : acting) {
      if (each.activation().kind() != Activation.Kind.DEFENCE) {
        file =
            file.with(
                table
                    .figure(each.character())
                    .with(Figure.ACTIONS, Math.min(Limits.ACTIONS, each.activation().actionsLeft()))
                    .marked(State.ACTIVATED, turn.side() == Side.PLAYER));
      }
    }
    return file;
  }

  /** Whether everyone who is acting or fighting passes a test, such as being in play. */
  public boolean involvesOnly(Predicate<String> present) {
    return acting.stream().map(Acting::character).allMatch(present) && fightsOnly(present);
  }

  boolean fightsOnly(Predicate<String> present) {
    return fight == null
        || (present.test(fight.character())
            && (fight.opponent().isEmpty() || present.test(fight.opponent())));
  }

  Acting current() {
    return acting.get(0);
  }

  Reaction reaction() {
    return acting.isEmpty() || fight != null ? Reaction.NONE : current().reaction();
  }

  GameState with(Acting progress) {
    return ended().starting(List.of(progress));
  }

  public GameState starting(List<Acting> first) {
    return withActing(Stream.concat(first.stream(), acting.stream()).toList());
  }

  GameState ended() {
    return withActing(acting.subList(1, acting.size()));
  }

  /** A defence comes between an attack and its dice. */
  boolean defending() {
    return !acting.isEmpty() && current().activation().kind() == Activation.Kind.DEFENCE;
  }

  GameState renaming(UnaryOperator<String> name) {
    return withTurn(turn.picking(name.apply(turn.pick())))
        .withEach(activation -> activation.renaming(name))
        .withFight(fight == null ? null : fight.renaming(name))
        .withReminders(reminders.stream().map(reminder -> reminder.renaming(name)).toList());
  }

  GameState withEach(UnaryOperator<Activation> change) {
    return withActing(
        acting.stream().map(each -> each.with(change.apply(each.activation()))).toList());
  }
}
