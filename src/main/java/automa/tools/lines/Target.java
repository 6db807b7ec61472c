package automa.tools.lines;

import automa.store.Fields;
import java.util.List;

/** What a line is about, beside the actor. */
public enum Target {
  NONE(""),
  OPPONENT("Opponent"),
  FRIEND("Friend"),
  FEATURE("LocationFeature");

  final String fact;

  Target(String fact) {
    this.fact = fact;
  }

  /** Those that an entry of lines.yaml can go with. */
  static List<Target> in(Fields entry) {
    List<Target> listed = entry.get("targets").items(word -> word.choice(Target.class));
    return listed.isEmpty() ? List.of(values()) : listed;
  }
}
