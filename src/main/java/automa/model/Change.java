package automa.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change to a table. A step's effect and a player's edit are both lists of these, and none
 * takes a number past what a table file can hold.
 */
public sealed interface Change {
  Table applyTo(Table table);

  /** The character or feature that it is done to, or empty. */
  default String piece() {
    return "";
  }

  static Table applyAll(List<Change> changes, Table table) {
    Table after = table;
    for (Change change : changes) {
      after = change.applyTo(after);
    }
    return after;
  }

  /** Gives or clears a state that is not timed. */
  static Change mark(String piece, String state, boolean on) {
    return new SetState(piece, state, on ? 0 : null);
  }

  private static <V> Table put(
      Table table, String name, Field<Map<String, V>> field, String key, @Nullable V value) {
    Piece piece = table.piece(name);
    return table.with(piece.with(field, Entry.put(piece.get(field), key, value)));
  }

  record SetField<T>(String piece, Field<T> field, @Nullable T value) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(table.piece(piece).with(field, value));
    }
  }

  /** A state with its turns left, or 0 if it is not timed; with null it is cleared. */
  record SetState(String piece, String state, @Nullable Integer turns) implements Change {
    @Override
    public Table applyTo(Table table) {
      Table marked = table.with(table.piece(piece).withState(state, turns));
      if (turns == null || !State.ABSENT.contains(state)) {
        return state.equals(State.OUT) ? marked.forgettingMelees() : marked;
      }
      for (Figure carrier : table.carrierOf(piece).stream().toList()) {
        marked = marked.with(carrier.with(Figure.CARRYING, ""));
      }
      String load = table.piece(piece).get(Figure.CARRYING);
      marked =
          state.equals(State.LEFT) && !load.isEmpty()
              ? mark(load, state, true).applyTo(marked)
              : marked;
      return state.equals(State.OUT) ? marked.forgettingMelees() : marked.forgetting(Set.of(piece));
    }
  }

  /** With null, the question is open again. */
  record SetAnswer(String piece, String question, @Nullable Boolean answer) implements Change {
    /**
     * A stand-in does not have this state, so it need not be asked. No question has such a name.
     */
    public static SetAnswer without(String piece, String state) {
      return new SetAnswer(piece, "!has " + state, false);
    }

    @Override
    public Table applyTo(Table table) {
      return put(table, piece, Piece.ANSWERS, question, answer);
    }
  }

  /** With no piece it is the side's gang that remembers; with no value, it forgets. */
  record Remember(Side side, String piece, String key, @Nullable Object value) implements Change {
    @Override
    public Table applyTo(Table table) {
      Gang gang = table.gang(side);
      return piece.isEmpty()
          ? table.with(side, gang.with(Entry.MEMORY, Entry.put(gang.memory(), key, value)))
          : put(table, piece, Entry.MEMORY, key, value);
    }
  }

  record SetSetting(String key, @Nullable Object value) implements Change {
    @Override
    public Table applyTo(Table table) {
      Mission mission = table.mission();
      return table.withMission(mission.withSettings(Entry.put(mission.settings(), key, value)));
    }
  }

  record AddChi(Side side, int by) implements Change {
    @Override
    public Table applyTo(Table table) {
      Gang gang = table.gang(side);
      return table.with(
          side, gang.with(Gang.CHI, (int) Math.min(Limits.NUMBER, (long) gang.chi() + by)));
    }
  }

  record SetGangField<T>(Side side, Field<T> field, T value) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(side, table.gang(side).with(field, value));
    }
  }

  /** Fewer than none heals. With byRule, the rules of the wound group are heard afterwards. */
  record Wound(String piece, int by, boolean byRule) implements Change {
    @Override
    public Table applyTo(Table table) {
      Figure figure = table.figure(piece);
      long wounds = (long) figure.get(Figure.WOUNDS) + by;
      return table.with(
          figure.with(Figure.WOUNDS, (int) Math.max(0, Math.min(Limits.NUMBER, wounds))));
    }
  }

  /**
   * An absent piece comes into play.
   *
   * @param beside the piece that it comes on next to, or empty
   * @param at on a map, where it is wanted; once the engine has found it room, where it is
   */
  record Enter(String piece, String beside, @Nullable Point at) implements Change {
    @Override
    public Table applyTo(Table table) {
      Table freed = mark(piece, State.RESERVE, true).applyTo(table);
      Piece entered = freed.piece(piece).withState(State.RESERVE, null);
      return freed.with(entered.with(Piece.AT, at).with(Piece.DRAGGED, false));
    }
  }

  record Carry(String piece, String load) implements Change {
    @Override
    public Table applyTo(Table table) {
      Table lifted = mark(load, State.CARRIED, true).applyTo(table);
      return lifted.with(lifted.figure(piece).with(Figure.CARRYING, load));
    }
  }

  /** A character lets go of what it carries, if anything. The engine then finds that room. */
  record Release(String piece) implements Change {
    @Override
    public Table applyTo(Table table) {
      Figure carrier = table.figure(piece);
      String load = carrier.get(Figure.CARRYING);
      if (load.isEmpty()) {
        return table;
      }
      return (carrier.inPlay() || carrier.at() != null
              ? new Enter(load, piece, carrier.at())
              : mark(load, State.RESERVE, true))
          .applyTo(table);
    }
  }

  /** Straight away from another, as far as there is room. The engine adds the move itself. */
  record Push(String piece, String by, Length most) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table;
    }
  }

  /** The cards that are left, the top one first; with null, the deck is yet to be shuffled. */
  record SetDeck(String deck, @Nullable List<String> cards) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.withMission(
          table.mission().withDecks(Entry.put(table.mission().decks(), deck, cards)));
    }
  }

  /** The top card is discarded. */
  record Draw(String deck, List<String> whole) implements Change {
    @Override
    public Table applyTo(Table table) {
      List<String> cards = table.mission().deck(deck, whole);
      return new SetDeck(deck, cards.subList(1, cards.size())).applyTo(table);
    }
  }

  record Disarm(String piece) implements Change {
    @Override
    public Table applyTo(Table table) {
      Figure figure = table.figure(piece);
      return table.with(
          figure
              .marked(State.DISARMED, figure.find(Figure.RANGE) != null)
              .marked(State.HOLDING, false));
    }
  }

  /** It has gone to this place; with none, to somewhere that we were not told. */
  record Move(String piece, @Nullable Point to) implements Change {
    @Override
    public Table applyTo(Table table) {
      return (to == null ? table : table.with(table.piece(piece).with(Piece.AT, to)))
          .forgetting(Set.of(piece));
    }
  }

  /** All that is now known of where things are. Leaving a map takes every piece's place away. */
  record SetLayout(Layout layout, Observations observations) implements Change {
    @Override
    public Table applyTo(Table table) {
      return (table.layout() instanceof Layout.Mapped && layout instanceof Layout.Measured listed
              ? table.offTheMap(listed)
              : table.withLayout(layout))
          .withObservations(observations);
    }
  }

  record Use(String piece, String user) implements Change {
    @Override
    public Table applyTo(Table table) {
      Feature feature = (Feature) table.piece(piece);
      Integer uses = feature.find(Feature.USES);
      return table.with(
          feature
              .withUsers(users -> Stream.concat(users, Stream.of(user)))
              .with(Feature.USES, uses == null ? null : Math.max(0, uses - 1)));
    }
  }

  /** For what belongs to the table as a whole. */
  record SetTable(Table whole) implements Change {
    @Override
    public Table applyTo(Table table) {
      return whole;
    }
  }

  /** Replaces the piece of its name. */
  record Put(Piece entry) implements Change {
    @Override
    public String piece() {
      return entry.name();
    }

    @Override
    public Table applyTo(Table table) {
      Table after = table.with(entry);
      if (!Objects.equals(table.piece(piece()).at(), entry.at())) {
        return after.forgetting(Set.of(piece()));
      }
      return table.inPlay(piece()) == after.inPlay(piece()) ? after : after.forgettingMelees();
    }
  }

  /** The side is that of any characters among them. */
  record Add(Side side, List<? extends Piece> pieces) implements Change {
    @Override
    public Table applyTo(Table table) {
      Gang gang = table.gang(side);
      return table
          .with(side, gang.with(Stream.concat(gang.characters().stream(), only(Figure.class))))
          .withFeatures(Stream.concat(table.features().stream(), only(Feature.class)).toList())
          .forgetting(pieces.stream().map(Piece::name).collect(Collectors.toSet()));
    }

    private <P> Stream<P> only(Class<P> kind) {
      return pieces.stream().filter(kind::isInstance).map(kind::cast);
    }
  }

  /** A character that is taken off the table still counts among its gang's losses. */
  record Remove(String piece) implements Change {
    @Override
    public Table applyTo(Table table) {
      Side side = table.sideOf(piece);
      List<Rank> lost = new ArrayList<>(table.gang(side).get(Gang.REMOVED));
      table.find(piece).ifPresent(figure -> lost.add(figure.rank()));
      return new SetGangField<>(side, Gang.REMOVED, lost)
          .applyTo(table.forgettingMelees().without(piece));
    }
  }

  /** Reaches everything that names the piece, which among memories is those of these keys. */
  record Rename(String from, String to, Set<String> textKeys) implements Change {
    public String of(String name) {
      return name.equals(from) ? to : name;
    }

    @Override
    public Table applyTo(Table table) {
      return new Renaming(this, table).result();
    }
  }
}
