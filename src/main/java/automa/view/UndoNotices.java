package automa.view;

import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.engine.Step;
import automa.facts.Activation;
import automa.model.Figure;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.RuleSet;
import automa.model.Span;
import automa.model.State;
import automa.model.Table;
import automa.model.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells the player how to make the real table match after an undo or a redo. */
public record UndoNotices(RuleSet rules, Outcome from, Outcome to) {
  /** For going back over an input that added these lines to the log. */
  public List<Text> undo(List<Text> said) {
    List<Phrase> moves = new ArrayList<>();
    for (Prompt.Proposed proposed : from.prompt().steps()) {
      Step step = proposed.step();
      Activation activation = proposed.made().activation();
      if (step.travel() != null
          && step.travel().path().isEmpty()
          && to.prompt().steps().stream()
              .noneMatch(
                  kept ->
                      kept.step().brief().equals(step.brief())
                          && kept.made().activation().equals(activation))) {
        moves.add(0, Phrase.of("back.move", activation.character(), step.target()));
      }
    }
    return notices("back.undone", said, to, moves);
  }

  public List<Text> redo(List<Text> said) {
    return notices("back.redone", said, from, List.of());
  }

  /** The steps that were on the screen before the input are no part of what it did. */
  private List<Text> notices(String heading, List<Text> said, Outcome before, List<Phrase> moves) {
    List<Text> shown =
        new GameLog(rules, new Outcome(before.state(), before.prompt().events(), before.prompt()))
            .lines();
    List<Phrase> own =
        said.stream().filter(line -> !shown.contains(line)).map(Phrase::just).toList();
    Object last = said.isEmpty() ? Phrase.of("back.last-tap") : said.get(said.size() - 1);
    List<Phrase> all = new ArrayList<>();
    (own.isEmpty() ? List.of(last) : own).forEach(line -> all.add(Phrase.of(heading, line)));
    all.addAll(moves);
    Table now = from.prompt().after().table();
    Table then = to.prompt().after().table();
    then.figures()
        .forEach(figure -> all.addAll(differences(now.find(figure.name()).orElse(null), figure)));
    now.figures()
        .filter(figure -> then.find(figure.name()).isEmpty())
        .forEach(figure -> all.add(Phrase.of("back.out.on", figure.name())));
    for (Figure figure : then.figures().toList()) {
      Set<String> had = rules.statesOn(then, figure).keySet();
      Set<String> has =
          now.find(figure.name()).map(same -> rules.statesOn(now, same).keySet()).orElse(had);
      Stream.concat(had.stream(), has.stream())
          .filter(state -> had.contains(state) != has.contains(state))
          .forEach(
              state ->
                  all.add(
                      Phrase.of(
                          had.contains(state) ? "change.give" : "change.clear",
                          figure.name(),
                          Phrase.of("state." + state))));
    }
    if (now.automa().chi() != then.automa().chi()) {
      all.add(Phrase.of("back.chi", then.automa().chi()));
    }
    return all.stream().map(new GameLog(rules, to)::text).toList();
  }

  private static List<Phrase> differences(@Nullable Figure now, Figure then) {
    String name = then.name();
    if (now == null) {
      return List.of(Phrase.of("back.out.off", name));
    }
    List<Phrase> changes = new ArrayList<>();
    for (String mark : List.of(State.OUT, State.PRONE, State.HOLDING)) {
      if (now.has(mark) != then.has(mark)) {
        changes.add(Phrase.of("back." + mark + (then.has(mark) ? ".on" : ".off"), name));
      }
    }
    if (!now.get(Figure.WOUNDS).equals(then.get(Figure.WOUNDS))) {
      changes.add(Phrase.of("back.wounds", name, then.get(Figure.WOUNDS)));
    }
    if (now.range() == null && then.range() != null) {
      changes.add(Phrase.of("back.weapon", name));
    }
    Point at = then.at();
    if (at != null && !at.equals(now.at())) {
      changes.add(Phrase.of("back.place", name, Span.exactly(at.x()), Span.exactly(at.y())));
    }
    return changes;
  }
}
