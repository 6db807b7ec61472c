package automa.plan;

import automa.facts.Event;
import automa.table.Point;
import org.jspecify.annotations.Nullable;

/** What the player does just before a turn of a trace. */
public sealed interface Cue {
  int turn();

  /** A figure is put somewhere, or turned. A null leaves that as it is. */
  record Move(int turn, String character, @Nullable Point to, @Nullable Double facing)
      implements Cue {}

  record Report(int turn, Event event) implements Cue {}
}
