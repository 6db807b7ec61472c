package automa.view;

import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.engine.Step;
import automa.facts.Activation;
import automa.model.Figure;
import automa.model.Phrase;
import automa.model.Piece;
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
    all.add(Phrase.of(heading, own.isEmpty() ? last : own.get(0)));
    own.stream().skip(1).forEach(all::add);
    all.addAll(moves);
    Table now = from.prompt().after().table();
    Table then = to.prompt().after().table();
    then.pieces()
        .forEach(piece -> all.addAll(differences(now.findPiece(piece.name()).orElse(null), piece)));
    now.pieces()
        .filter(piece -> then.findPiece(piece.name()).isEmpty())
        .forEach(piece -> all.add(Phrase.of("back.out.on", piece.name())));
    for (Piece piece : then.pieces().toList()) {
      Set<String> had = rules.statesOn(then, piece).keySet();
      Set<String> has =
          now.findPiece(piece.name()).map(same -> rules.statesOn(now, same).keySet()).orElse(had);
      Stream.concat(had.stream(), has.stream())
          .filter(state -> had.contains(state) != has.contains(state))
          .forEach(
              state ->
                  all.add(
                      Phrase.of(
                          had.contains(state) ? "change.give" : "change.clear",
                          piece.name(),
                          State.label(state))));
    }
    if (now.automa().chi() != then.automa().chi()) {
      all.add(Phrase.of("back.chi", then.automa().chi()));
    }
    return all.stream().map(new GameLog(rules, to)::text).toList();
  }

  private static List<Phrase> differences(@Nullable Piece now, Piece then) {
    String name = then.name();
    if (now == null) {
      return List.of(Phrase.of("back.out.off", name));
    }
    List<Phrase> changes = new ArrayList<>();
    if (now.inPlay() != then.inPlay() && !then.has(State.CARRIED)) {
      changes.add(Phrase.of(then.inPlay() ? "back.out.off" : "back.out.on", name));
    }
    for (String mark : List.of(State.PRONE, State.HOLDING)) {
      if (now.has(mark) != then.has(mark)) {
        changes.add(Phrase.of("back." + mark + (then.has(mark) ? ".on" : ".off"), name));
      }
    }
    if (!now.get(Figure.WOUNDS).equals(then.get(Figure.WOUNDS))) {
      changes.add(Phrase.of("back.wounds", name, then.get(Figure.WOUNDS)));
    }
    if (now instanceof Figure figure
        && figure.range() == null
        && then instanceof Figure other
        && other.range() != null) {
      changes.add(Phrase.of("back.weapon", name));
    }
    String load = then.get(Figure.CARRYING);
    if (!load.isEmpty() && !load.equals(now.get(Figure.CARRYING))) {
      changes.add(Phrase.of("back.carries", name, load));
    }
    Point at = then.at();
    if (at != null && !at.equals(now.at())) {
      changes.add(Phrase.of("back.place", name, Span.exactly(at.x()), Span.exactly(at.y())));
    }
    return changes;
  }
}
