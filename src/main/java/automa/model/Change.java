package automa.model;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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

  record SetMark(String piece, Mark mark, boolean on) implements Change {
    @Override
    public Table applyTo(Table table) {
      Table marked = table.with(table.figure(piece).marked(mark, on));
      return mark == Mark.OUT ? marked.forgettingMelees() : marked;
    }
  }

  /** A declared state with its turns left, or 0 if it is not timed; with null it is cleared. */
  record SetState(String piece, String state, @Nullable Integer turns) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(table.markers().withState(piece, state, turns));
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
      return table.with(table.markers().withAnswer(piece, question, answer));
    }
  }

  record AddChi(Side side, int by) implements Change {
    @Override
    public Table applyTo(Table table) {
      Gang gang = table.gang(side);
      return table.with(side, gang.withChi((int) Math.min(Limits.NUMBER, (long) gang.chi() + by)));
    }
  }

  record SetRallied(Side side, boolean on) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(side, table.gang(side).withRallied(on));
    }
  }

  /** Its bonus dice, and any successes that it has rolled but not begun to spend. */
  record SetDice(String piece, int bonus, @Nullable Integer actions) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(
          table.figure(piece).withBonusDice(Math.min(Limits.ACTIONS, bonus)).withActions(actions));
    }
  }

  record Wound(String piece) implements Change {
    @Override
    public Table applyTo(Table table) {
      Figure figure = table.figure(piece);
      return table.with(figure.withWounds(Math.min(Limits.NUMBER, figure.wounds() + 1)));
    }
  }

  record Disarm(String piece) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(table.figure(piece).disarmed());
    }
  }

  /** It has gone to this place; with none, to somewhere that we were not told. */
  record Move(String piece, @Nullable Point to) implements Change {
    @Override
    public Table applyTo(Table table) {
      return (to == null ? table : table.with(table.figure(piece).placedAt(to))).forgetting(piece);
    }
  }

  record Face(String piece, double degrees) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(table.figure(piece).turnedTo(degrees));
    }
  }

  /** All that is now known of where things are. Leaving a map takes every piece's place away. */
  record SetLayout(Layout layout, Observations observations) implements Change {
    @Override
    public Table applyTo(Table table) {
      return (table.layout() instanceof Layout.Mapped && layout instanceof Layout.Measured listed
              ? table.offTheMap(listed)
              : table.with(layout))
          .with(observations);
    }
  }

  record Use(String piece, String user) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(((Feature) table.piece(piece)).afterUseBy(user));
    }
  }

  /** With no piece it is the side's gang that remembers; with no value, it forgets. */
  record Remember(Side side, String piece, String key, @Nullable Object value) implements Change {
    @Override
    public Table applyTo(Table table) {
      Figure owner = piece.isEmpty() ? null : table.figure(piece);
      Map<String, Object> memory = new LinkedHashMap<>(table.memory(side, owner));
      memory.compute(key, (unused, old) -> value);
      return owner == null
          ? table.with(side, table.gang(side).withMemory(memory))
          : table.with(owner.with(new Behaviour(owner.behaviour().name(), memory)));
    }
  }

  record SetMission(Mission mission) implements Change {
    @Override
    public Table applyTo(Table table) {
      return table.with(mission);
    }
  }

  /** Adds a piece, or replaces all of the one of its name but its memory. A feature has no side. */
  record Put(Side side, Piece entry) implements Change {
    @Override
    public String piece() {
      return entry.name();
    }

    @Override
    public Table applyTo(Table table) {
      Piece old = table.findPiece(piece()).orElse(null);
      Table after = old == null ? table.adding(side, entry) : replace(table, old);
      if (old == null || !Objects.equals(old.at(), entry.at())) {
        return after.forgetting(piece());
      }
      return table.inPlay(piece()) == after.inPlay(piece()) ? after : after.forgettingMelees();
    }

    private Table replace(Table table, Piece old) {
      return entry instanceof Figure figure && old instanceof Figure was
          ? table.with(
              figure.with(new Behaviour(figure.behaviour().name(), was.behaviour().memory())))
          : table.with((Feature) entry);
    }
  }

  /** A character that is taken off the table still counts among its gang's losses. */
  record Remove(String piece) implements Change {
    @Override
    public Table applyTo(Table table) {
      Side side = table.sideOf(piece);
      Table fewer = table.forgettingMelees().without(piece);
      return table
          .find(piece)
          .map(lost -> fewer.with(side, fewer.gang(side).losing(lost.profile().rank())))
          .orElse(fewer);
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
