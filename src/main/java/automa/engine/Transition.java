package automa.engine;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.model.Change;
import automa.model.Observations;
import automa.model.Piece;
import automa.model.Side;
import automa.model.Table;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state on its way to the next one, with what has happened so far. */
final class Transition {
  final Engine engine;
  final Planner planner;
  final List<GameEvent> events;
  GameState state;

  Transition(Engine engine, GameState state, List<GameEvent> events) {
    this.engine = engine;
    this.planner = engine.planner();
    this.state = state;
    this.events = new ArrayList<>(events);
  }

  Table table() {
    return state.table();
  }

  /** The answer, with a note of the rules behind it. */
  <T> T take(Ruling<T> ruling) {
    if (!ruling.fired().isEmpty()) {
      events.add(new GameEvent.Fired(ruling.fired()));
    }
    return ruling.answer();
  }

  /** Every change of every step, edit and fight is made here, with all that follows from it. */
  void apply(Change change) {
    Table before = table();
    state = state.with(change.applyTo(before));
    if (change instanceof Change.Rename rename) {
      state = state.renaming(rename::of);
    }
    String piece = change.piece();
    if (change instanceof Change.Move
        || (change instanceof Change.Put put
            && !Objects.equals(
                put.entry().at(), before.findPiece(piece).map(Piece::at).orElse(null)))) {
      thingsMoved();
    }
    if (!piece.isEmpty() && !table().inPlay(piece) && before.inPlay(piece)) {
      thingsMoved();
      Side side = before.sideOf(piece);
      if (engine.runs(side)) {
        take(planner.morale(table(), side, before.figure(piece))).forEach(this::remind);
      }
    }
  }

  /** Makes whatever changes the rules of a group call for. */
  void consult(AgendaGroup group, Side side, @Nullable Activation activation, Object... more) {
    take(planner.changes(table(), side, group, activation, List.of(more))).forEach(this::apply);
  }

  void tell(Observations answer) {
    if (!answer.statements().isEmpty()) {
      apply(planner.knowledge(table()).tell(answer));
    }
  }

  /** What could not be done before may be possible now. */
  void thingsMoved() {
    state =
        state.withActing(
            state.acting().stream().map(each -> each.with(each.activation().afterAMove())));
  }

  void progress(Activation activation) {
    state = state.with(state.current().with(activation));
  }

  /** Ends the present activation. A defence is followed by its fight. */
  void endActivation() {
    Activation ended = state.current().activation();
    events.add(new GameEvent.Ended(table().figure(ended.character())));
    state =
        state
            .ended()
            .fighting(
                ended.kind() == Activation.Kind.DEFENCE
                    ? new GameState.Fight(ended.character(), "")
                    : null);
  }

  /** Whoever is out or gone acts and fights no more. */
  void dropTheFallen() {
    Table table = table();
    if (!state.involvesOnly(table::inPlay)) {
      state =
          state
              .withActing(state.acting().stream().filter(each -> table.inPlay(each.character())))
              .fighting(state.fightsOnly(table::inPlay) ? state.fight() : null);
    }
  }

  Prompt prompt(
      String actor, List<Prompt.Proposed> steps, Need need, Map<String, Boolean> waiting) {
    return new Prompt(actor, List.copyOf(steps), List.copyOf(events), state, need, waiting);
  }

  private void remind(Phrase reminder) {
    events.add(new GameEvent.Reminded(reminder));
    state = state.withReminders(Stream.concat(state.reminders().stream(), Stream.of(reminder)));
  }
}
