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
      Table marked = put(table, piece, Piece.STATES, state, turns);
      return state.equals(State.OUT) ? marked.forgettingMelees() : marked;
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

  record Wound(String piece) implements Change {
    @Override
    public Table applyTo(Table table) {
      Figure figure = table.figure(piece);
      return table.with(
          figure.with(Figure.WOUNDS, Math.min(Limits.NUMBER, figure.get(Figure.WOUNDS) + 1)));
    }
  }

  record Disarm(String piece) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(table.figure(piece).with(Figure.RANGE, null).marked(State.HOLDING, false));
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
