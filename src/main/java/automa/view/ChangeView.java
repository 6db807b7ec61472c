package automa.view;

import static java.util.Objects.requireNonNull;

import automa.engine.GameEvent;
import automa.engine.Reminder;
import automa.engine.Step;
import automa.facts.RuleOutput;
import automa.facts.Verbs;
import automa.model.Change;
import automa.model.DieRoll;
import automa.model.Figure;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Side;
import automa.model.Span;
import automa.model.State;
import automa.model.Table;
import automa.store.Plain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A change as JSON, and in words where the player must put down or pick up a counter. */
public record ChangeView(Change change, Table before) {
  /** What the rules added to a step, which its own words may not say. */
  public static List<Phrase> beyond(GameEvent.Stepped made) {
    Step step = made.step();
    return step.changes().stream()
        .map(RuleOutput.FromRule::what)
        .filter(
            change ->
                !(change instanceof Change.AddChi)
                    && !(change instanceof Change.SetState mark
                        && State.BUILT_IN.contains(mark.state())
                        && mark.piece().equals(made.activation().character())
                        && Verbs.ALL.contains(step.verb())))
        .filter(change -> !(change instanceof Change.Carry && step.is(Verbs.PICK_UP)))
        .flatMap(change -> new ChangeView(change, made.table()).words().stream())
        .toList();
  }

  /** What a rule or the passing of time did or said outside any step. */
  public static Optional<Phrase> aside(GameEvent event) {
    if (event instanceof GameEvent.Changed changed) {
      return new ChangeView(changed.change(), changed.before()).words();
    }
    return Optional.ofNullable(
        event instanceof GameEvent.Noted noted
            ? noted.reason()
            : event instanceof GameEvent.Reminded reminded ? words(reminded.reminder()) : null);
  }

  /** A rule speaks of "the gang", so one about the player's own says so. */
  static Phrase words(Reminder reminder) {
    Phrase text =
        reminder.moraleTest() ? Phrase.of("game.morale-test", reminder.text()) : reminder.text();
    return reminder.side() == Side.PLAYER ? Phrase.of("game.of-your-gang", text) : text;
  }

  static Phrase die(DieRoll roll) {
    return Phrase.of("why.die", roll.character(), roll.name(), roll.face(), roll.sides());
  }

  Optional<Phrase> words() {
    String piece = change.piece();
    Phrase words = null;
    if (change instanceof Change.AddChi chi) {
      int had = before.gang(chi.side()).chi();
      words = Phrase.of("change.chi", had, had + chi.by());
    } else if (change instanceof Change.SetState state
        && !Set.of(State.FOCUSED, State.ACTIVATED).contains(state.state())
        && before.piece(piece).has(state.state()) == (state.turns() == null)) {
      words =
          Phrase.of(
              state.turns() == null ? "change.clear" : "change.give",
              piece,
              State.label(state.state()));
    } else if (change instanceof Change.Disarm) {
      words = Phrase.of("change.give", piece, State.label(State.DISARMED));
    } else if (change instanceof Change.Enter enter) {
      Point at = enter.at();
      Phrase place =
          at == null
              ? Phrase.NONE
              : Phrase.of("change.at", Span.exactly(at.x()), Span.exactly(at.y()));
      words =
          Phrase.of(
              enter.beside().isEmpty() ? "change.enter" : "change.enter-beside",
              piece,
              place,
              enter.beside());
    } else if (change instanceof Change.Wound wound && wound.by() != 0) {
      int healed = Math.min(-wound.by(), before.piece(piece).get(Figure.WOUNDS));
      words =
          wound.by() > 0
              ? Phrase.of("change.wound", piece, wound.by())
              : healed > 0 ? Phrase.of("change.heal", piece, healed) : null;
    } else if (change instanceof Change.Push push) {
      words = Phrase.of("fight.push", piece, push.most(), push.by());
    } else if (change instanceof Change.Carry carry) {
      words = Phrase.of("log.picks-up", piece, carry.load());
    }
    return Optional.ofNullable(words);
  }

  /** The actor is the one who moved, when only distances say so. */
  Map<String, Object> json(String actor) {
    if (change instanceof Change.SetState state) {
      Integer turns = state.turns();
      return entry(
          turns != null ? "give" : "clear",
          "character",
          state.piece(),
          "state",
          State.word(state.state()),
          "turns",
          turns == null || turns == 0 ? "" : turns);
    }
    if (change instanceof Change.AddChi chi) {
      return entry(chi.by() < 0 ? "pay" : "gain", "chi", Math.abs(chi.by()));
    }
    if (change instanceof Change.Remember note) {
      Map<String, Object> json = entry("remember", "character", note.piece(), "key", note.key());
      json.put("value", Plain.of(requireNonNull(note.value())));
      return json;
    }
    if (change instanceof Change.SetField<?> set) {
      Object value = Plain.of(requireNonNull(set.value()));
      return set.field().equals(Figure.FACING)
          ? entry("face", "character", actor, "degrees", value)
          : entry("bonus-dice", "character", actor, "dice", value);
    }
    if (change instanceof Change.Enter enter) {
      return entry(
          "enter",
          "piece",
          enter.piece(),
          "beside",
          enter.beside(),
          "to",
          enter.at() == null ? "" : Plain.of(enter.at()));
    }
    if (change instanceof Change.Wound wound) {
      return entry(
          wound.by() < 0 ? "heal" : "wound",
          "character",
          wound.piece(),
          "wounds",
          Math.abs(wound.by()));
    }
    if (change instanceof Change.Carry carry) {
      return entry("carry", "character", carry.piece(), "piece", carry.load());
    }
    if (change instanceof Change.Push push) {
      return entry("push", "character", push.piece(), "from", push.by());
    }
    if (change instanceof Change.Disarm) {
      return entry("disarm", "character", change.piece());
    }
    if (change instanceof Change.Draw draw) {
      return entry("draw", "deck", draw.deck());
    }
    if (change instanceof Change.Use use) {
      return entry("use", "character", actor, "feature", use.piece());
    }
    return change instanceof Change.SetGangField
        ? entry("rally")
        : entry(
            "move",
            "character",
            change.piece().isEmpty() ? actor : change.piece(),
            "to",
            change instanceof Change.Move move && move.to() != null ? Plain.of(move.to()) : "");
  }

  private static Map<String, Object> entry(String kind, Object... keysAndValues) {
    Map<String, Object> json = new LinkedHashMap<>(Map.of("change", kind));
    for (int i = 0; i < keysAndValues.length; i += 2) {
      json.put((String) keysAndValues[i], keysAndValues[i + 1]);
    }
    json.values().removeIf(""::equals);
    return json;
  }
}
