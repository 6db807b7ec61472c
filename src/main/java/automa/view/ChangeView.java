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
import automa.model.Side;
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
    if (change instanceof Change.AddChi chi) {
      int had = before.gang(chi.side()).chi();
      return Optional.of(Phrase.of("change.chi", had, had + chi.by()));
    }
    return change instanceof Change.SetState state
            && !Set.of(State.FOCUSED, State.ACTIVATED).contains(state.state())
            && before.piece(state.piece()).has(state.state()) == (state.turns() == null)
        ? Optional.of(
            Phrase.of(
                state.turns() == null ? "change.clear" : "change.give",
                change.piece(),
                Phrase.of("state." + state.state())))
        : Optional.empty();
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
          state.state(),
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
    if (change instanceof Change.Use use) {
      return entry("use", "character", actor, "feature", use.piece());
    }
    return change instanceof Change.SetGangField
        ? entry("rally")
        : entry(
            "move",
            "character",
            actor,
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
