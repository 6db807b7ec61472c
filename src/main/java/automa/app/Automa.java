package automa.app;

import automa.drools.DrlFile;
import automa.drools.RuleCache;
import automa.drools.RuleText;
import automa.drools.Rulebook;
import automa.engine.Decider;
import automa.engine.Engine;
import automa.engine.GameEvent;
import automa.engine.GameState;
import automa.engine.Plan;
import automa.engine.Planner;
import automa.engine.PlayersRules;
import automa.engine.Request;
import automa.engine.Why;
import automa.model.Language;
import automa.model.Pack;
import automa.model.RuleSet;
import automa.model.Table;
import automa.model.Units;
import automa.store.Mistakes;
import automa.store.SavedGame;
import automa.store.Scenario;
import automa.store.Shipped;
import automa.store.TableReader;
import automa.tools.lines.Card;
import automa.tools.lines.Flow;
import automa.tools.lines.WhyInWords;
import automa.tools.pocket.Pocket;
import automa.view.Recap;
import automa.view.RecapWriter;
import automa.view.WhyText;
import automa.view.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules in force, loaded: reads tables, decides, and finds the words. */
public final class Automa {
  private final RuleSet rules;
  private final Rulebook rulebook;
  private final Planner planner;
  private final RuleCache cache;

  /** Rules are compiled on first use, so that a bad table is refused without that wait. */
  public Automa(RuleSet rules, RuleCache cache) {
    this.rules = rules;
    this.cache = cache;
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

  /** The engine for a game with a person at the table. */
  public Engine engine() {
    return new Engine(planner, Engine.Mode.GAME);
  }

  /** For games in which the player's side has the shipped flow, with these variants. */
  public Planner against(List<String> variants) {
    return against(variants, true);
  }

  /** The same, where that side may leave the plot alone. */
  public Planner against(List<String> variants, boolean playsThePlot) {
    RuleSet shipped = Shipped.ruleSet();
    Map<String, Pack> packs = new TreeMap<>(shipped.packs());
    packs.putAll(rules.packs());
    RuleSet both = rules.withPacks(packs);
    List<String> known = both.names(Pack.Kind.VARIANTS);
    List<String> names =
        variants.stream()
            .filter(typed -> !typed.isBlank())
            .map(typed -> Mistakes.oneOf("--player-variants", typed, known))
            .distinct()
            .toList();
    Set<String> ids = names.stream().map(Pack.Kind.VARIANTS::id).collect(Collectors.toSet());
    // Each variant is as the rules in force have it, with any house rules that were added to it.
    List<RuleSet.Drl> files = new ArrayList<>(shipped.files());
    files.removeIf(file -> rules.packs().containsKey(file.pack()));
    ownHelpers(shipped).forEach(files::add);
    rules.files().stream().filter(file -> !file.pack().isEmpty()).forEach(files::add);
    boolean same = texts(files).equals(texts(rules.files())) && packs.equals(rules.packs());
    Rulebook mind = same ? rulebook : new Rulebook(both.withFiles(files), cache);
    mind.prepare(ids);
    return planner.against(new PlayersRules(mind, names, playsThePlot));
  }

  private static List<String> texts(List<RuleSet.Drl> files) {
    return files.stream().map(RuleSet.Drl::text).toList();
  }

  /** The functions, queries and types of the house's own files, which its variants may use. */
  private Stream<RuleSet.Drl> ownHelpers(RuleSet shipped) {
    Set<String> taken =
        shipped.files().stream().flatMap(Automa::helpers).collect(Collectors.toSet());
    return rules.files().stream()
        .filter(file -> file.pack().isEmpty() && helpers(file).findAny().isPresent())
        .filter(file -> helpers(file).noneMatch(taken::contains))
        .map(file -> RuleText.without(file, rule -> true));
  }

  private static Stream<String> helpers(RuleSet.Drl file) {
    return Stream.of(DrlFile.Kind.DECLARATION, DrlFile.Kind.QUERY)
        .flatMap(DrlFile.of(file.text())::all)
        .map(DrlFile.Part::value)
        .filter(name -> !name.isEmpty() && !name.startsWith("import "));
  }

  /** The printable card, with these packs on. Rules that do not compile have none. */
  public String card(Language language, Units units, Set<String> packs) {
    return new Card(flow(packs, language, units)).html(language);
  }

  /** With no table it has quick ask's kinds, each of which stands for any number of figures. */
  public Pocket pocket(@Nullable Table table, Language language, Units units) {
    Table gang = table == null ? new QuickAsk(this, language).gang(units) : table;
    return new Pocket(planner, flow(gang.packs(), language, gang.units()), gang, table == null);
  }

  /** Why a step was ordered: in words, and by its rules. */
  public Map<String, Object> why(GameEvent.Stepped made, Language language) {
    Table table = made.table();
    Why why = Why.of(planner, made);
    Flow flow = flow(table.packs(), language, table.units());
    Map<String, Object> json = WhyText.tree(why, flow.words());
    json.put("lines", new WhyInWords(flow, made, why).lines());
    return json;
  }

  private Flow flow(Set<String> packs, Language language, Units units) {
    compiled(packs);
    return new Flow(rules, rules.files(), Shipped.ruleSet(), packs, language, units);
  }

  public Recap recap(SavedGame game, Language language) throws IOException {
    List<SavedGame.Entry> course = game.course(rules);
    GameState last = course.get(course.size() - 1).state();
    return new RecapWriter(course, rules, words(language, last.table().units()))
        .recap(engine().resume(last).prompt());
  }

  public Plan decide(Table table, Request request) {
    return Decider.plan(planner, table, request);
  }

  public Words words(Language language, Units units) {
    return new Words(language, rules, units);
  }
}
