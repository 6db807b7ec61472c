package automa.drools;

import automa.Fixtures;
import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Facts;
import automa.facts.Order;
import automa.facts.Orders;
import automa.facts.Preference;
import automa.facts.StandInFacts;
import automa.model.DeclaredSettings;
import automa.model.DieRoll;
import automa.model.Odds;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Table;
import automa.space.Beliefs;
import automa.space.Supposition;
import java.util.List;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/** The least that Drools can do with a character's facts: insert them and fire one rule. */
public final class BareFiring implements Facts.Referee, Orders.Listener {
  private final KieBase flow;
  private final RuleSet rules;

  public BareFiring(RuleSet rules) {
    this.rules = rules;
    List<RuleSet.Drl> plain = rules.files().stream().filter(file -> file.pack().isEmpty()).toList();
    flow =
        CompiledRules.of(plain, RuleCache.ofUser(), DrlCompiler::compile)
            .base(RuleBases.names(plain, AgendaGroup.STEP, rule -> true))
            .rules;
  }

  public Facts facts(Table table, String character) {
    Scale scale = new Scale(rules.settings(), table.units());
    return new Facts(
        new DeclaredSettings(rules, table, table.packs()),
        scale,
        Fixtures.ruler(table, scale),
        Side.AUTOMA,
        Activation.start(character, Activation.Kind.OWN, 3),
        new Supposition(Beliefs.none(), false),
        this);
  }

  public int fire(Facts facts) {
    try (KieSession session = flow.newKieSession()) {
      session.setGlobal("orders", facts.orders(this));
      facts.and(List.of()).forEach(session::insert);
      facts.matching().during(() -> session.fireAllRules(1));
      return (int) session.getFactCount();
    }
  }

  @Override
  public boolean isLeader(String opponent) {
    return false;
  }

  @Override
  public boolean wouldAttack(String friend, int actions, String rule) {
    return false;
  }

  @Override
  public boolean canAsk() {
    return false;
  }

  @Override
  public StandInFacts standIns() {
    return null;
  }

  @Override
  public void saw(DieRoll roll) {}

  @Override
  public void ordered(Orders.Kind kind, Order order) {}

  @Override
  public void preferred(Preference preference) {}

  @Override
  public Odds odds(
      String attacker, String defender, String verb, int actions, Activation activation) {
    throw new AssertionError("the plain flow weighs no odds");
  }
}
