package automa.model;

import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of rules that count only where a table asks for them.
 *
 * @param switchOff the rules that stand aside while it is on
 * @param keep the only rules from outside that may still order a step; null for all
 */
public record Pack(
    Kind kind, String name, Set<String> switchOff, @Nullable Set<String> keep, Manifest manifest) {
  /** A behaviour is on for a character that has it; the others, for a whole table. */
  public enum Kind {
    VARIANTS,
    BEHAVIOURS,
    PLOTS,
    COMPLICATIONS;

    private final String folder = Names.word(this) + "/";

    public String id(String name) {
      return folder + name;
    }
  }

  public String id() {
    return kind.id(name);
  }

  public Pack switchingOff(Collection<String> more) {
    return new Pack(
        kind,
        name,
        Stream.concat(switchOff.stream(), more.stream()).collect(Collectors.toUnmodifiableSet()),
        keep,
        manifest);
  }

  /** Another pack's replacement for a kept rule is kept too. */
  boolean admits(String rule, String itsPack, boolean ordersSteps) {
    return !switchOff.contains(rule)
        && (keep == null
            || !ordersSteps
            || itsPack.equals(id())
            || keep.stream().anyMatch(kept -> rule.equals(kept) || rule.startsWith(kept + " (")));
  }
}
