package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.Order;
import automa.facts.Rules;
import automa.model.Change;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Refusal;
import automa.model.Scale;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.space.FreePlace;
import automa.space.MapRuler;
import automa.space.Tape;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes a change that has been asked for into those that can be applied. It finds room for a piece,
 * and refuses what cannot be done.
 *
 * @param rule the one that asked, or empty for the player
 * @param seen the table that it was looking at
 */
record ChangeCheck(Planner planner, Side side, String rule, Table seen) {
  /** Each in turn, on the table that those before it have left. */
  List<Change> all(List<Change> wanted, Table start) {
    List<Change> made = new ArrayList<>();
    Table table = start;
    for (Change change : wanted) {
      List<Change> parts = one(change, table);
      made.addAll(parts);
      table = Change.applyAll(parts, table);
    }
    return made;
  }

  private List<Change> one(Change change, Table table) {
    String name = change.piece();
    if (change instanceof Change.Remember note && !rule.isEmpty()) {
      return List.of(remember(note, table));
    }
    if (change instanceof Change.Enter enter) {
      require(!seen.inPlay(name), "in-play", name);
      return table.inPlay(name) ? List.of() : enter(enter, table);
    }
    if (change instanceof Change.Put put && put.entry().get(Piece.DRAGGED)) {
      return List.of(new Change.Put(dropped(put.entry(), table)));
    }
    if (change instanceof Change.Release) {
      String load = table.piece(name).get(Figure.CARRYING);
      return load.isEmpty() ? List.of() : enter(new Change.Enter(load, name, null), table);
    }
    if (change instanceof Change.Wound wound) {
      require(seen.find(name).isPresent(), "not-character", name);
      require(seen.inPlay(name) || wound.by() < 0, "absent", name);
      return table.inPlay(name) || wound.by() < 0 ? List.of(change) : List.of();
    }
    if (change instanceof Change.Push push) {
      return table.inPlay(name) ? push(push, table) : List.of();
    }
    if (change instanceof Change.Carry carry) {
      String had = table.piece(name).get(Figure.CARRYING);
      require(had.isEmpty(), "carries-two", name, had, carry.load());
      require(!name.equals(carry.load()), "carries-itself", name);
      Stream.of(name, carry.load()).forEach(each -> require(table.inPlay(each), "absent", each));
    }
    if (change instanceof Change.SetState state && State.ABSENT.contains(state.state())) {
      require(!state.state().equals(State.CARRIED), "carried-by-nobody", name);
      if (state.turns() == null
          && table.piece(name).has(state.state())
          && table.layout() instanceof Layout.Mapped) {
        return enter(new Change.Enter(name, "", table.piece(name).at()), table);
      }
    }
    return List.of(change);
  }

  private List<Change> enter(Change.Enter wanted, Table table) {
    Piece piece = table.piece(wanted.piece());
    Piece beside = table.findPiece(wanted.beside()).orElse(null);
    Scale scale = planner.scale(table);
    require(beside == null || beside.inPlay() || beside.has(State.OUT), "absent", wanted.beside());
    if (table.layout() instanceof Layout.Measured listed) {
      Observations known = wanted.applyTo(table).observations();
      return beside == null
          ? List.of(wanted)
          : List.of(
              wanted,
              new Change.SetLayout(new Tape(table, listed, scale).beside(piece, beside), known));
    }
    Layout.Mapped map = (Layout.Mapped) table.layout();
    Point near = beside == null ? wanted.at() : beside.at();
    Point at =
        new FreePlace(table, map, scale, piece)
            .nearest(near != null ? near : ownEdge(map, piece, table))
            .orElseThrow(() -> refusal("no-room", piece.name()));
    return List.of(new Change.Enter(piece.name(), wanted.beside(), at));
  }

  /** A token that is dropped on another goes to the nearest free place. */
  private Piece dropped(Piece piece, Table table) {
    Point at = piece.at();
    if (at == null
        || at.equals(table.piece(piece.name()).at())
        || !(table.layout() instanceof Layout.Mapped map)) {
      return piece;
    }
    FreePlace room = new FreePlace(table, map, planner.scale(table), piece);
    return room.overlaps(at) ? piece.with(Piece.AT, room.nearest(at).orElse(at)) : piece;
  }

  /** Where a piece comes on if nobody has said: its gang's edge, or else the middle. */
  private static Point ownEdge(Layout.Mapped map, Piece piece, Table table) {
    Side side = piece instanceof Figure ? table.sideOf(piece.name()) : Side.NEUTRAL;
    double share = side == Side.AUTOMA ? 1 : side == Side.PLAYER ? 0 : 0.5;
    return new Point(map.width() / 2, map.depth() * share);
  }

  /** The push as far as it goes, and the move that it comes to. */
  private List<Change> push(Change.Push push, Table table) {
    Point from = table.piece(push.by()).at();
    Figure pushed = table.figure(push.piece());
    if (from == null || !(planner.knowledge(table).ruler() instanceof MapRuler map)) {
      return List.of(push, new Change.Move(push.piece(), null));
    }
    Point end = map.walker(pushed).pushedFrom(from, planner.scale(table).of(push.most()));
    Length gone = Length.of(end.distanceTo(requireNonNull(pushed.at())));
    return List.of(
        new Change.Push(push.piece(), push.by(), gone), new Change.Move(push.piece(), end));
  }

  /** A rule may remember only what a manifest allows. */
  private Change remember(Change.Remember note, Table table) {
    TableContext shared = planner.about(table);
    Rules rules = shared.rulebook(side);
    Map<String, Field<?>> fields =
        rules
            .rules()
            .memory(shared.table(side), note.piece().isEmpty() ? null : table.piece(note.piece()));
    Field<?> field = fields.get(note.key());
    if (field == null) {
      throw new Refusal(
          rules
              .blame(rule, "rules.unknown-memory", note.key())
              .mendedBy(Names.mend(note.key(), fields.keySet())));
    }
    Object value = requireNonNull(note.value());
    if (field.type() == Field.Type.LENGTH
        && (value instanceof Length || Length.parse(value.toString()).isPresent())) {
      value = Length.of(shared.scale.of(Length.from(value)));
    }
    if (!field.takes(value)) {
      throw new Refusal(
          rules
              .blame(rule, "rules.bad-memory", note.key(), value.toString())
              .mendedBy(
                  field.choices().isEmpty() ? null : Names.mend(value.toString(), field.words())));
    }
    return new Change.Remember(note.side(), note.piece(), note.key(), value);
  }

  /** The changes of an order that is no step, with its chi. */
  List<Change> of(Order.Draft order, Table table) {
    int chi = table.gang(side).chi();
    if ((long) chi + order.chi() < 0) {
      throw new Refusal(rules().blame(rule, "rules.overspends-chi", -order.chi(), chi));
    }
    List<Change> changes =
        new ArrayList<>(
            order.chi() == 0 ? List.of() : List.of(new Change.AddChi(side, order.chi())));
    changes.addAll(all(order.changes(), table));
    return changes;
  }

  private void require(boolean possible, String why, Object... values) {
    if (!possible) {
      throw refusal(why, values);
    }
  }

  private Refusal refusal(String why, Object... values) {
    Phrase cause = Phrase.of("impossible." + why, values);
    return new Refusal(
        rule.isEmpty() ? Mistake.of("{0}", cause) : rules().blame(rule, "rules.impossible", cause));
  }

  private Rules rules() {
    return planner.about(seen).rulebook(side);
  }
}
