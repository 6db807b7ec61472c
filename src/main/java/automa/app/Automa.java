package automa.app;

import automa.files.RulesFolder;
import automa.files.Shipped;
import automa.files.TableReader;
import automa.game.GameRules;
import automa.plan.Plan;
import automa.plan.Planner;
import automa.plan.Request;
import automa.plan.Turn;
import automa.rulebook.RuleCache;
import automa.rulebook.Rulebook;
import automa.table.RuleSet;
import automa.table.Table;
import automa.table.Units;
import automa.view.Card;
import automa.view.Words;
import automa.words.Language;
import org.jspecify.annotations.Nullable;

/** A rules folder, loaded: reads tables, decides, and finds the words. */
public final class Automa {
  private final RuleSet rules;
  private final RuleCache cache;
  private @Nullable Planner planner;

  public Automa(RulesFolder folder, RuleCache cache) {
    this.rules = folder.read();
    this.cache = cache;
  }

  public TableReader tables() {
    return new TableReader(rules.settings());
  }

  /** Rules are compiled on first use, so that a bad table is refused without that wait. */
  public synchronized Planner planner() {
    if (planner == null) {
      planner = new Planner(Rulebook.of(rules.files(), cache), rules.settings());
    }
    return planner;
  }

  public GameRules gameRules() {
    return new GameRules(planner(), rules);
  }

  /** The printable card. Rules that do not compile have none. */
  public String card(Language language, Units units) {
    planner();
    return Card.html(rules, new RulesFolder(Shipped.rules()).read(), language, units);
  }

  public Plan decide(Table table, Request request) {
    return Turn.plan(planner(), table, request);
  }

  public Words words(Language language, Units units) {
    return new Words(language, rules, units);
  }
}
