package automa.model;

import java.util.Optional;

/**
 * Something about a stand-in figure that only the player can say. It is kept among the figure's
 * states until it has been asked, which is only when a rule's answer hangs on it.
 *
 * @param name of the state, trait or rank
 */
public record Unknown(Kind kind, String name) {
  private static final String MARK = "?";

  /** What may be so of the figure. A gun has Long range. */
  public enum Kind {
    STATE,
    TRAIT,
    RANK,
    GUN
  }

  public static final Length GUN_RANGE = new Length(0, null, Stick.LONG);

  /** No declared state or question has such a name. */
  public String key() {
    return MARK + kind + " " + name;
  }

  public static Optional<Unknown> of(String key) {
    return Optional.of(key)
        .filter(any -> key.startsWith(MARK))
        .map(any -> key.substring(MARK.length()).split(" ", 2))
        .map(words -> new Unknown(Kind.valueOf(words[0]), words[1]));
  }
}
