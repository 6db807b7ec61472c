package automa.game;

import automa.engine.Planner;
import automa.engine.Why;
import automa.facts.Rulers;
import automa.format.TableReader;
import automa.knowledge.Knowledge;
import automa.model.Figure;
import automa.model.Mark;
import automa.model.Observations;
import automa.model.Piece;
import automa.model.RuleSet;
import automa.model.Table;
import automa.model.Units;
import automa.view.Words;
import automa.words.Language;
import automa.words.Phrase;
import automa.words.Refusal;
import automa.words.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The rules that a game is played by at present, with their words. */
public record GameRules(Planner planner, RuleSet rules) {
  public Words words(Language language, Units units) {
    return new Words(language, rules, units);
  }

  public TableReader tables() {
    return new TableReader(rules);
  }

  /** Why one of a scene's steps was chosen. */
  public Why why(Scene scene, int step) {
    if (step >= scene.lines().size()) {
      throw Refusal.of("request.button", "why");
    }
    Scene.Line line = scene.lines().get(step);
    return planner.why(line.before().table(), line.activation(), line.step());
  }

  Knowledge knowledge(GameState moment) {
    return Rulers.knowledge(moment.table(), planner.scale(moment.table()));
  }

  GameState tell(GameState moment, Observations answer) {
    return answer.statements().isEmpty() ? moment : moment.with(knowledge(moment).tell(answer));
  }

  GameState forget(GameState moment, String piece) {
    return moment.with(knowledge(moment).forget(piece));
  }

  Text text(GameState moment, Phrase phrase) {
    Units units = moment.table().units();
    return new Text(words(Language.EN, units).say(phrase), words(Language.JA, units).say(phrase));
  }

  GameState log(GameState moment, String key, Object... values) {
    return moment.saying(text(moment, Phrase.of(key, values)));
  }

  /** Logs something that must also be put before the player now. */
  GameState notice(GameState moment, Phrase phrase) {
    Text text = text(moment, phrase);
    return moment.saying(text).noticing(GameState.joined(moment.notices(), List.of(text)));
  }

  /** The moment with another table, and with what follows from anyone's moving, coming or going. */
  GameState change(GameState moment, Table table) {
    GameState after = moment.with(table);
    for (Piece piece : table.pieces().toList()) {
      Optional<Piece> before =
          moment.table().pieces().filter(old -> old.name().equals(piece.name())).findFirst();
      if (before.isEmpty() || !Objects.equals(before.get().at(), piece.at())) {
        after = forget(after, piece.name());
      }
      if (moment.table().inPlay(piece.name()) != table.inPlay(piece.name())) {
        after = after.with(knowledge(after).withoutMelees());
      }
    }
    for (Figure figure : table.automa().characters()) {
      if (figure.is(Mark.OUT) && moment.table().inPlay(figure.name())) {
        for (Phrase reminder : planner.morale(table, figure).answer()) {
          after = notice(after, reminder);
        }
      }
    }
    return after;
  }
}
