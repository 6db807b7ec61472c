package automa.tools.lines;

import static org.assertj.core.api.Assertions.assertThat;

import automa.Fixtures;
import automa.drools.RuleText;
import automa.model.Language;
import automa.model.RuleSet;
import automa.model.Units;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RuleWordingTest {
  private static final String FOE =
      "when $me : Actor(actionsLeft > 0) $foe : Opponent(touches($me)) then ";

  private static String shown(String drl) {
    RuleSet shipped = Fixtures.SHIPPED.rules();
    List<RuleSet.Drl> files = List.of(new RuleSet.Drl("", drl, ""));
    return new Flow(shipped, files, shipped, Set.of(), Language.EN, Units.CM)
        .wording(RuleText.in(files).get(0))
        .text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
          $me : Actor(actionsLeft>0) $foe : Opponent(touches($me)) @ orders.melee($foe).because("orders.shoot($foe)") @ If an opponent (touching it): attack that opponent.
          Actor(prone && (shooter || wounds > 1)) @ orders.waitHere() @ If it (prone and (armed with a gun or wounds over 1)): wait.
          Actor(!(prone || shooter), hasTrait("long")) @ orders.waitHere() @ If it (not (prone or armed with a gun), with the trait long): wait.
          not Actor(actionsLeft > 0) @ orders.waitHere() @ If there is not it (actions left over 0): wait.
          not Done(verb in ("move", "move-away")) @ orders.standUp().paying(1) @ If there is not a step so far (a step one of (move, move away)): stand up, pay 1 chi.
          List(size >= 2) from collect(Friend(distance.within("long"))) @ orders.focusChi() @ If the number of a friend (within 18 cm) at least 2: focus for chi.
          Settings($jump : chiJump) Chi(current >= $jump.chi) @ orders.step("roar") @ If the gang's chi (now at least 1): roar.
          $me : Actor(rank == Rank.EXTRA) @ orders.give($me, "prone"); orders.pay(1) @ If it (extra): it is now prone, pay 1 chi.
          Actor(name in ("Ox") && prone || shooter) @ orders.waitHere() @ If it ((name one of (Ox) and prone) or armed with a gun): wait.
          Actor(prone || wounds in (1, 2) && shooter) @ orders.waitHere() @ If it (prone or (wounds one of (1, 2) and armed with a gun)): wait.
          $all : List() from collect(Friend(prone)) Friend(this memberOf $all && shooter) @ orders.waitHere() @ If a friend (this one among a friend (prone) and armed with a gun): wait.
          """)
  void aPlainRuleIsPutIntoWords(String when, String then, String words) {
    assertThat(shown("rule \"A\" when " + when + " then " + then + "; end")).isEqualTo(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        FOE + "if ($me.wounds() > 0) { orders.moveAwayFrom($foe); } else { orders.melee($foe); }",
        FOE + "if ($me.prone()) orders.melee($foe);",
        FOE + "if ($me.prone()) return; orders.melee($foe);",
        FOE + "for (int i = 0; i < $me.wounds(); i++) orders.melee($foe);",
        FOE + "switch ($me.wounds()) { case 1: orders.melee($foe); }",
        FOE + "($me.prone() ? orders.standUp() : orders.melee($foe)).paying(1);",
        FOE + "orders.move($me.prone() ? $me : $foe);",
        FOE + "orders.moveAwayFrom($foe); orders.melee($foe);",
        FOE + "orders.melee($foe).paying(1).paying(2);",
        FOE + "orders.melee($foe).because(\"{0}\", orders.waitHere());",
        FOE + "Runnable never = () -> orders.melee($foe);",
        FOE + "Order hit = orders.melee($foe); hit.paying(2);",
        FOE + "strike(orders, $foe);",
        FOE + "insert(\"seen\"); orders.melee($foe);",
        FOE + "orders.waitHere(); then[other] orders.melee($foe);",
        "when Actor() then",
        "when $a : Opponent(prone) $b : Opponent(shooter) then orders.move($b);",
        "when Actor(prone) or Chi(current > 1) then orders.waitHere();",
        "when not (Actor(prone) and Opponent(prone)) then orders.waitHere();",
        "when forall(Opponent(prone)) then orders.waitHere();",
        "when $me : Actor() eval($me.prone()) then orders.waitHere();",
        "when $me : Actor() threatened($me;) then orders.waitHere();",
        "when Actor(wounds > 1 && < 3) then orders.waitHere();",
        "when Actor(wounds % 2 == 0) then orders.waitHere();",
        "when Actor(name matches \"A.*\") then orders.waitHere();",
        "when Actor(name str[startsWith] \"A\") then orders.waitHere();",
        "when Actor((prone ? shooter : inMelee)) then orders.waitHere();",
        "when not Done(verb not in (\"move\")) then orders.waitHere();",
        "when Beaten($name : name) Opponent(name == $name) then orders.pay(1);",
        "when $me : Actor() Opponent() from $me.foes() then orders.waitHere();",
        "when accumulate(Opponent(); $n : count(); $n > 1) then orders.waitHere();",
        "when Actor() if (prone) do[up] then orders.waitHere(); then[up] orders.standUp();",
        "enabled (1 > 2) when Actor() then orders.waitHere();",
        "activation-group \"one\" when Actor() then orders.waitHere();"
      })
  void anyOtherIsShownAsWrittenOrByItsComment(String body) {
    String rule = "rule \"A\" " + body + " end";
    assertThat(shown(rule)).isEqualTo(rule);
    assertThat(shown("// Hurt or angry.\n" + rule)).isEqualTo("Hurt or angry.");
  }

  @Test
  void aFunctionIsNotTakenForTheWordOfItsName() {
    String rule = "rule \"A\" when Actor(times(wounds, 2) > 1) then orders.waitHere(); end";
    assertThat(shown(rule + "\nfunction int times(int a, int b) { return a - b; }"))
        .isEqualTo(rule);
  }

  @Test
  void theConditionsOfAParentCount() {
    String child = "rule \"A\" extends \"B\" when Chi(current > 1) then orders.waitHere(); end";
    assertThat(shown(child + "\nrule \"B\" when Actor(prone) then end"))
        .isEqualTo("If it (prone); the gang's chi (now over 1): wait.");
    assertThat(shown(child + "\nrule \"B\" when eval(false) then end")).isEqualTo(child);
  }
}
