package automa.model;

import java.util.List;

/** Bad input, bad rules or bad usage: the user can mend it, so it is told in words. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient List<Mistake> mistakes;

  public Refusal(List<Mistake> mistakes) {
    super(mistakes.toString());
    this.mistakes = List.copyOf(mistakes);
  }

  public Refusal(Mistake mistake) {
    this(List.of(mistake));
  }

  public Refusal(Mistake mistake, Throwable cause) {
    this(mistake);
    initCause(cause);
  }

  public static Refusal of(String key, Object... values) {
    return new Refusal(Mistake.of(key, values));
  }

  public List<Mistake> mistakes() {
    return mistakes;
  }
}
