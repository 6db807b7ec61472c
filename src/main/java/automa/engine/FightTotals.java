package automa.engine;

import automa.model.Figure;
import automa.model.Odds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * What each side of a fight adds to its die.
 *
 * @param sure the modifiers that hold for certain
 * @param unsure those that hang on something unknown
 * @param switchedOn those of them that the player has said hold
 */
public record FightTotals(
    Figure attacker,
    Figure defender,
    List<Modifier> sure,
    List<Modifier> unsure,
    List<Modifier> switchedOn) {
  /** From the modifiers if all that is unknown is not so, and if all of it is. */
  static FightTotals of(
      Figure attacker,
      Figure defender,
      List<Modifier> least,
      List<Modifier> most,
      List<String> switches) {
    List<Modifier> sure = new ArrayList<>();
    List<Modifier> unsure = new ArrayList<>(most);
    least.forEach(modifier -> (unsure.remove(modifier) ? sure : unsure).add(modifier));
    List<String> left = new ArrayList<>(switches);
    List<Modifier> on = unsure.stream().filter(modifier -> left.remove(modifier.key())).toList();
    return new FightTotals(attacker, defender, sure, unsure, on);
  }

  public Odds odds() {
    return new Odds(total(attacker), total(defender));
  }

  public int total(Figure fighter) {
    Stream<Modifier> own = modifiers().stream().filter(each -> each.on().equals(fighter.name()));
    return fighter.combat() + own.mapToInt(Modifier::by).sum();
  }

  /** Those that count, with copies of one added up. */
  public List<Modifier> modifiers() {
    Map<List<Object>, Modifier> all = new LinkedHashMap<>();
    BinaryOperator<Modifier> sum =
        (one, other) -> new Modifier(one.on(), one.by() + other.by(), one.rule(), one.reason());
    Stream.concat(sure.stream(), switchedOn.stream())
        .forEach(each -> all.merge(List.of(each.on(), each.rule(), each.reason()), each, sum));
    return List.copyOf(all.values());
  }

  /** Each that is on can be switched off, and one more copy of each can be switched on. */
  Stream<Input> switches() {
    List<Input> switches = new ArrayList<>();
    for (Modifier each : new LinkedHashSet<>(unsure)) {
      int on = Collections.frequency(switchedOn, each);
      for (int copy = 0; copy <= on && copy < Collections.frequency(unsure, each); copy++) {
        switches.add(new Input.Switch(each, copy, copy == on));
      }
    }
    return switches.stream();
  }
}
