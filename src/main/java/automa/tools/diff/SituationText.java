package automa.tools.diff;

import automa.engine.ActionList;
import automa.engine.Decider;
import automa.engine.GameEvent;
import automa.engine.Plan;
import automa.engine.Planner;
import automa.engine.Request;
import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.model.Change;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Language;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Ruler;
import automa.model.Sight;
import automa.model.Span;
import automa.model.State;
import automa.model.Table;
import automa.view.ChangeView;
import automa.view.StepText;
import automa.view.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A small table on which two rule sets part, told in words to someone who has not seen it. */
public record SituationText(Planner theirs, Planner ours, Language language) {

  /** What is so, and what is done about it under each. */
  public record Situation(List<String> given, List<String> before, List<String> now) {}

  public Situation of(Findings.Finding<Comparison.Difference> found) {
    Words words = new Words(language, ours.ruleSet(), found.table().units());
    Table table = found.table();
    Request request = found.request();
    String actor = request.character();
    for (Piece piece : found.table().pieces().toList()) {
      String kind =
          piece instanceof Feature feature
              ? "page.choice." + Names.word(feature.kind())
              : "situation." + Names.word(found.table().sideOf(piece.name()));
      String name = words.say(kind) + piece.name().replaceFirst("\\S+", "");
      Change.Rename rename = new Change.Rename(piece.name(), name, Set.of());
      table = rename.applyTo(table);
      actor = actor == null ? null : rename.of(actor);
    }
    Request renamed =
        new Request(actor, request.actions(), request.faces(), request.kind(), request.seed());
    AgendaGroup group = found.kind().group();
    return new Situation(
        given(table, renamed, words),
        done(theirs, table, renamed, group),
        done(ours, table, renamed, group));
  }

  private List<String> given(Table table, Request request, Words words) {
    Ruler ruler = ours.knowledge(table).ruler();
    List<String> lines = new ArrayList<>();
    for (Piece piece : table.pieces().toList()) {
      List<Object> facts =
          new ArrayList<>(piece instanceof Figure figure ? about(figure) : List.of());

      for (Figure from : table.automa().inPlay()) {
        if (!from.equals(piece)
            && piece.inPlay()
            && (from.name().equals(request.character())
                || table.player().find(piece.name()).isPresent())) {
          Span gap = ruler.gap(from, piece).span();
          String near = gap.most() == 0 ? "term.touches" : "situation.gap";
          facts.add(Phrase.of(gap.far() ? "situation.far" : near, from.name(), gap));
          if (ruler.sight(from, piece) == Sight.BLOCKED) {
            facts.add(Phrase.of("situation.unseen"));
          }
        }
      }
      lines.add(words.say("log.step", piece.name(), facts));
      for (Map.Entry<String, Boolean> answer : piece.get(Piece.ANSWERS).entrySet()) {
        Phrase question = Phrase.of("question." + answer.getKey(), piece.name());
        Phrase said = Phrase.of(answer.getValue() ? "ask.yes" : "ask.no");
        lines.add(words.say("situation.answer", question, said));
      }
    }
    lines.add(words.say("page.chi-of", table.automa().chi(), table.automa().startingChi()));
    return lines;
  }

  private List<Object> about(Figure figure) {
    List<Object> facts = new ArrayList<>(List.of(figure.rank()));
    Stream.ofNullable(figure.range())
        .forEach(range -> facts.add(Phrase.of("situation.gun", range)));
    figure.traits().forEach(trait -> facts.add(Phrase.of("term.hasTrait", trait.name())));
    Stream.concat(
            State.BUILT_IN.stream().filter(figure::has), figure.declaredStates().keySet().stream())
        .forEach(state -> facts.add(State.label(state)));
    return facts;
  }

  private List<String> done(Planner planner, Table table, Request request, AgendaGroup group) {
    Words words = new Words(language, planner.ruleSet(), table.units());
    Plan plan = Decider.plan(planner, table, request);
    if (group == AgendaGroup.ORDER) {
      Stream<Figure> first = plan.lists().stream().limit(1).map(ActionList::character);
      return first.map(figure -> words.say("situation.first", figure.name())).toList();
    }
    List<String> lines = new ArrayList<>();
    for (ActionList list : plan.everyList()) {
      Phrase count =
          group == AgendaGroup.DICE && list.kind() == Activation.Kind.OWN
              ? Phrase.of("plan.dice", list.dice().count(), words.scale().quality(list.character()))
              : Phrase.of("plan.actions", list.actions());
      lines.add(words.say("log.step", list.character().name(), count));
      if (list.roll() != null) {
        list.roll().reminders().forEach(reminder -> lines.add(words.say(reminder)));
      }
      for (GameEvent.Stepped made : list.made()) {
        List<Phrase> said = new ArrayList<>(List.of(StepText.of(made, words)));
        said.addAll(ChangeView.beyond(made));
        lines.add(words.say(said));
      }
    }
    if (plan.after().automa().chi() != table.automa().chi()) {
      lines.add(words.say("plan.chi-change", table.automa().chi(), plan.after().automa().chi()));
    }
    return lines;
  }
}
