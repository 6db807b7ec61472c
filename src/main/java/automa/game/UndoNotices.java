package automa.game;

import automa.engine.Step;
import automa.model.Figure;
import automa.model.Mark;
import automa.model.Point;
import automa.model.Span;
import automa.model.Table;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the player how to make the real table match after an undo or a redo. */
public record UndoNotices(GameRules rules) {
  /** The notices for going back from one moment and its scene to an earlier scene. */
  public List<Text> undo(GameState left, Scene from, Scene to) {
    List<Phrase> moves = new ArrayList<>();
    for (Scene.Line line : from.lines()) {
      Step step = line.step();
      if (step.travel() != null
          && step.travel().path().isEmpty()
          && to.lines().stream()
              .noneMatch(
                  kept ->
                      kept.step().equals(step)
                          && kept.activation().done().equals(line.activation().done()))) {
        moves.add(0, Phrase.of("back.move", line.activation().character(), step.target()));
      }
    }
    return notices("back.undone", left, moves, from, to);
  }

  public List<Text> redo(GameState regained, Scene from, Scene to) {
    return notices("back.redone", regained, List.of(), from, to);
  }

  private List<Text> notices(
      String heading, GameState moment, List<Phrase> moves, Scene from, Scene to) {
    Text last =
        moment.said().isEmpty()
            ? rules.text(moment, Phrase.of("back.last-tap"))
            : moment.said().get(moment.said().size() - 1);
    List<Phrase> all = new ArrayList<>(List.of(Phrase.of(heading, last)));
    all.addAll(moves);
    Table now = from.after().table();
    Table then = to.after().table();
    then.figures()
        .forEach(figure -> all.addAll(differences(now.find(figure.name()).orElse(null), figure)));
    now.figures()
        .filter(figure -> then.find(figure.name()).isEmpty())
        .forEach(figure -> all.add(Phrase.of("back.out.on", figure.name())));
    if (now.automa().chi() != then.automa().chi()) {
      all.add(Phrase.of("back.chi", then.automa().chi()));
    }
    return all.stream().map(phrase -> rules.text(moment, phrase)).toList();
  }

  private static List<Phrase> differences(@Nullable Figure now, Figure then) {
    String name = then.name();
    if (now == null) {
      return List.of(Phrase.of("back.out.off", name));
    }
    List<Phrase> changes = new ArrayList<>();
    for (Mark mark : List.of(Mark.OUT, Mark.PRONE, Mark.HOLDING)) {
      if (now.is(mark) != then.is(mark)) {
        changes.add(Phrase.of("back." + Names.word(mark) + (then.is(mark) ? ".on" : ".off"), name));
      }
    }
    if (now.wounds() != then.wounds()) {
      changes.add(Phrase.of("back.wounds", name, then.wounds()));
    }
    if (now.profile().range() == null && then.profile().range() != null) {
      changes.add(Phrase.of("back.weapon", name));
    }
    Point at = then.at();
    if (at != null && !at.equals(now.at())) {
      changes.add(Phrase.of("back.place", name, Span.exactly(at.x()), Span.exactly(at.y())));
    }
    return changes;
  }
}
