package automa.engine;

import automa.facts.Event;
import automa.model.Point;
import org.jspecify.annotations.Nullable;

/** What the player does just before a turn of a trace. */
public sealed interface ScriptEntry {
  int turn();

  /** A figure is put somewhere, or turned. A null leaves that as it is. */
  record Move(int turn, String character, @Nullable Point to, @Nullable Double facing)
      implements ScriptEntry {}

  record Report(int turn, Event event) implements ScriptEntry {}
}
