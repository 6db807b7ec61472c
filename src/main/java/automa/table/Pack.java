package automa.table;

import automa.words.Names;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder of rules that count only where a table asks for them.
 *
 * @param switchOff the rules that stand aside while it is on
 */
public record Pack(Kind kind, String name, Set<String> switchOff) {
  /** A variant is on for a whole table; a behaviour, for a character that has it. */
  public enum Kind {
    VARIANTS,
    BEHAVIOURS;

    public String id(String name) {
      return Names.word(this) + "/" + name;
    }
  }

  public String id() {
    return kind.id(name);
  }

  public Pack switchingOff(Collection<String> more) {
    return new Pack(
        kind,
        name,
        Stream.concat(switchOff.stream(), more.stream()).collect(Collectors.toUnmodifiableSet()));
  }
}
