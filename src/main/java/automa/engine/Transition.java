package automa.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Order;
import automa.facts.Orders;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Refusal;
import automa.model.RuleQuestion;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.space.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A state on its way to the next one, with what has happened so far. */
final class Transition {
  /** Rules that answer one change with another could go on for ever. */
  private static final int MOST_DEPTH = 40;

  private int depth;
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

  /** The answer, once all that comes with it has been done. */
  <T> T take(Ruling<T> ruling, Side side) {
    if (!ruling.fired().isEmpty()) {
      events.add(new GameEvent.Fired(ruling.fired()));
    }
    ruling.rolls().forEach(roll -> events.add(new GameEvent.DieRolled(roll)));
    Table seen = table();
    for (Order.Draft order : ruling.asides()) {
      carryOut(order, side, seen);
      // A roll shows its reasons itself, and so do the orders that answer a group's question.
      if (order.reason() != null && !(ruling.answer() instanceof RollResult)) {
        if (order.verb().equals(Orders.REMIND)) {
          remind(new Reminder(order.reason(), side, false));
        } else if (Set.of("", Orders.ACT).contains(order.verb())) {
          events.add(new GameEvent.Noted(order.reason()));
        }
      }
    }
    return ruling.answer();
  }

  /** An order that cannot be carried out is named, and the game goes on without it. */
  void carryOut(Order.Draft order, Side side, Table seen) {
    try {
      new ChangeCheck(planner, side, order.rule(), seen).of(order, table()).forEach(this::announce);
    } catch (Refusal impossible) {
      events.add(new GameEvent.RuleFailed(impossible));
    }
  }

  /** Whether the rules say what a character does. A neutral with no behaviour does nothing. */
  boolean decidesFor(String character) {
    Side side = table().sideOf(character);
    return side == Side.NEUTRAL
        ? !table().figure(character).behaviour().isEmpty()
        : engine.runs(side);
  }

  void announce(Change change) {
    events.add(new GameEvent.Changed(change, table()));
    apply(change);
  }

  /** Every change of every step, edit and fight is made here, with all that follows from it. */
  void apply(Change change) {
    Table before = table();
    state = state.withTable(change.applyTo(before));
    if (change instanceof Change.Rename rename) {
      state = state.renaming(rename::of);
    }
    String piece = change.piece();
    Piece was = piece.isEmpty() ? null : before.piece(piece);
    Piece is = table().findPiece(piece).orElse(null);
    if (change instanceof Change.Move
        || change instanceof Change.Enter
        || (change instanceof Change.Put
            && !Objects.equals(requireNonNull(is).at(), requireNonNull(was).at()))) {
      moved(piece);
    } else if (change instanceof Change.Add
        || change instanceof Change.Carry
        || (was != null && was.inPlay() && !table().inPlay(piece))) {
      thingsMoved();
    }
    if (was instanceof Figure figure) {
      follow(change, figure, before.sideOf(piece));
    }
  }

  /** Hears the rules on what a change has done to a character. */
  private void follow(Change change, Figure was, Side side) {
    String name = was.name();
    Figure is = table().find(name).orElse(null);
    if (++depth > MOST_DEPTH) {
      depth = 0;
      throw Refusal.of("rules.endless-changes", name);
    }
    if (is != null
        && !is.get(Figure.CARRYING).isEmpty()
        && !is.get(Piece.STATES).equals(was.get(Piece.STATES))) {
      consult(AgendaGroup.CARRY, side, Activation.of(name));
    }
    if (side != Side.NEUTRAL
        && !was.has(State.OUT)
        && (is == null ? was.inPlay() : is.has(State.OUT))) {
      new Morale(this, side).lost(was);
    }
    if (change instanceof Change.Wound wound && wound.byRule() && wound.by() > 0) {
      consult(AgendaGroup.WOUND, side, Activation.of(name));
    }
    depth--;
  }

  /** Makes whatever changes the rules of a group call for, and gives its other orders. */
  List<Order.Draft> consult(
      AgendaGroup group, Side side, @Nullable Activation activation, Object... more) {
    return take(planner.orders(table(), side, group, activation, List.of(more)), side);
  }

  void tell(Question.Answer answer) {
    if (!answer.says().statements().isEmpty()) {
      apply(planner.knowledge(table()).tell(answer.says()));
    }
    answer.changes().forEach(this::apply);
  }

  void moved(String piece) {
    thingsMoved();
    new Expiry(this).answers(RuleQuestion.Lasts.MOVE, piece::equals);
  }

  /** What could not be done before may be possible now. */
  private void thingsMoved() {
    state = state.withEach(Activation::afterAMove);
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
            .withFight(
                ended.kind() == Activation.Kind.DEFENCE
                    ? requireNonNullElse(state.fight(), Fight.between(ended.character(), ""))
                    : null);
    new Expiry(this).activation();
  }

  /** Whoever is out or gone acts and fights no more. */
  void dropTheFallen() {
    Table table = table();
    if (!state.involvesOnly(table::inPlay)) {
      // A defence goes with its fight.
      boolean fought = state.fightsOnly(table::inPlay);
      Fight dropped = fought ? null : state.fight();
      state =
          state
              .withActing(
                  state.acting().stream()
                      .filter(
                          each ->
                              table.inPlay(each.character())
                                  && (fought
                                      || each.activation().kind() != Activation.Kind.DEFENCE))
                      .toList())
              .withFight(fought ? state.fight() : null);
      Stream.ofNullable(dropped).forEach(new Fighting(this)::goOn);
      new Expiry(this).activation();
    }
  }

  Prompt prompt(
      String actor, List<Prompt.Proposed> steps, Need need, Map<String, Boolean> waiting) {
    return new Prompt(actor, List.copyOf(steps), List.copyOf(events), state, need, waiting);
  }

  /** The next dice of the game's own. */
  List<Integer> roll(int dice) {
    List<Integer> faces = state.dice().faces(dice);
    state = state.withDice(state.dice().next());
    return faces;
  }

  void remind(Reminder reminder) {
    events.add(new GameEvent.Reminded(reminder));
    state =
        state.withReminders(
            Stream.concat(state.reminders().stream(), Stream.of(reminder)).toList());
  }

  void note(String key, Object... values) {
    events.add(new GameEvent.Noted(Phrase.of(key, values)));
  }
}
