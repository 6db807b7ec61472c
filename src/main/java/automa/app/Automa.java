package automa.app;

import automa.agents.Decider;
import automa.agents.Plan;
import automa.engine.Engine;
import automa.engine.Planner;
import automa.engine.Request;
import automa.format.Scenario;
import automa.format.TableReader;
import automa.model.RuleSet;
import automa.model.Table;
import automa.model.Units;
import automa.packs.RulesFolder;
import automa.rulebook.RuleCache;
import automa.rulebook.Rulebook;
import automa.view.Card;
import automa.view.Words;
import automa.words.Language;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules in force, loaded: reads tables, decides, and finds the words. */
public final class Automa {
  private final RuleSet rules;
  private final Rulebook rulebook;
  private final Planner planner;

  /** Rules are compiled on first use, so that a bad table is refused without that wait. */
  public Automa(RuleSet rules, RuleCache cache) {
    this.rules = rules;
    rulebook = new Rulebook(rules, cache);
    planner = new Planner(rulebook);
  }

  public RuleSet rules() {
    return rules;
  }

  public TableReader tables() {
    return new TableReader(rules);
  }

  public Planner planner() {
    return planner;
  }

  /** Compiles the rules with these packs now, and refuses them if they are wrong. */
  public Automa compiled(Set<String> packs) {
    rulebook.prepare(packs);
    return this;
  }

  /** Compiles once for all of these tables. */
  public Automa compiledFor(List<Scenario> tables) {
    return compiled(
        tables.stream().flatMap(each -> each.table().packs().stream()).collect(Collectors.toSet()));
  }

  public void warmCompiler() {
    rulebook.warmCompiler();
  }

  /** The engine for a game with a person at the table. */
  public Engine engine() {
    return new Engine(planner, Engine.Mode.GAME);
  }

  /** The printable card, with these packs on. Rules that do not compile have none. */
  public String card(Language language, Units units, Set<String> packs) {
    compiled(packs);
    return Card.html(rules, RulesFolder.shipped().read(), packs, language, units);
  }

  public Plan decide(Table table, Request request) {
    return Decider.plan(planner, table, request);
  }

  public Words words(Language language, Units units) {
    return new Words(language, rules, units);
  }
}
