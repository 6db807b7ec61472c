package automa.engine;

import automa.facts.Activation;
import automa.facts.Order;
import automa.facts.Orders;
import automa.facts.Verbs;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Side;
import automa.space.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the engine must be told before it can go on. */
public sealed interface Need {
  /** The inputs that meet it, apart from those that hold a number of the player's own. */
  Stream<Input> inputs();

  /** The dice to roll if the real table is as the answer says. */
  record DiceRow(Question.Answer given, Ruling<DiceCount> ruling) {
    public DiceCount dice() {
      return ruling.answer();
    }
  }

  /**
   * A roll.
   *
   * @param rows one for each band of distance that changes the dice, so that one tap tells both
   * @param rolled successes that the table already gives
   */
  record Roll(Activation.Kind kind, List<DiceRow> rows, @Nullable Integer rolled) implements Need {
    @Override
    public Stream<Input> inputs() {
      List<Input> inputs = new ArrayList<>();
      if (rolled != null) {
        inputs.add(new Input.Actions(rolled));
      }
      for (int row = 0; row < rows.size(); row++) {
        int dice = rows.get(row).dice().count();
        for (int successes = 0; successes <= dice; successes++) {
          inputs.add(new Input.Successes(row, successes));
        }
        if (dice > 0) {
          inputs.add(new Input.RollForMe(row));
        }
      }
      return inputs.stream();
    }
  }

  record Ask(Question question) implements Need {
    @Override
    public Stream<Input> inputs() {
      return IntStream.range(0, question.answers().size()).mapToObj(Input.Choose::new);
    }
  }

  /** The steps are all there is. If a roll comes next, making it says that they are done. */
  record CarryOut(@Nullable Prompt next) implements Need {
    @Override
    public Stream<Input> inputs() {
      return Stream.concat(
          Stream.of(new Input.Done()), next == null ? Stream.empty() : next.need().inputs());
    }
  }

  /**
   * How a fight ended.
   *
   * @param wanted what the character wants if it wins, best first
   * @param suspects who the player's attacker may be
   * @param totals for a player to see, once both fighters are known
   */
  record FightResult(
      Fight fight,
      List<String> effects,
      List<String> wanted,
      List<String> suspects,
      @Nullable FightTotals totals)
      implements Need {
    @Override
    public Stream<Input> inputs() {
      List<Input> inputs = new ArrayList<>();
      for (String loser : List.of(fight.opponent(), fight.character())) {
        if (!loser.isEmpty()) {
          inputs.add(new Input.FightResult(loser, null));
          effects.forEach(effect -> inputs.add(new Input.FightResult(loser, effect)));
        }
      }
      suspects.forEach(suspect -> inputs.add(new Input.NameAttacker(suspect)));
      if (totals != null) {
        inputs.add(new Input.FightDice(List.of()));
        totals.switches().forEach(inputs::add);
        if (fight.isPlayersAttack()) {
          inputs.add(new Input.AttackKind(fight.isShot() ? Verbs.MELEE : Verbs.SHOOT));
        }
      }
      return inputs.stream();
    }
  }

  /**
   * What the player's figures do, in their own go or in a reaction.
   *
   * @param inReach the targets that are known to be near enough to attack
   */
  record PlayersMove(boolean reaction, List<Input> choices, Set<String> inReach) implements Need {
    @Override
    public Stream<Input> inputs() {
      return choices.stream();
    }
  }

  /**
   * With no winner it is a draw.
   *
   * @param name tells this ending from others: the key of its reason, or else its rule
   */
  record GameOver(@Nullable Side winner, List<Phrase> why, String name) implements Need {
    static GameOver by(Order.Draft order) {
      Side winner = Map.of(Orders.WIN, Side.AUTOMA, Orders.LOSE, Side.PLAYER).get(order.verb());
      Phrase reason = order.reason();
      return new GameOver(
          winner, Stream.ofNullable(reason).toList(), reason == null ? order.rule() : reason.key());
    }

    @Override
    public Stream<Input> inputs() {
      return Stream.empty();
    }
  }

  /** A rule has gone wrong. The state is as it was, and the player can step past the trouble. */
  record Fault(Refusal refusal) implements Need {
    @Override
    public Stream<Input> inputs() {
      return Stream.of(new Input.Skip());
    }
  }
}
