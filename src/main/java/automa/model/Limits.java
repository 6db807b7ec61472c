package automa.model;

/** The most that the program takes. Anything more is refused by name. */
public final class Limits {
  public static final int FILE_BYTES = 5 * 1024 * 1024;
  public static final int NESTING = 50;
  public static final int VALUES = 100_000;
  public static final int CHARACTERS = 500;
  public static final int FEATURES = 500;
  public static final int CORNERS = 20_000;
  public static final int ACTIONS = 20;
  public static final int DICE = 60;
  public static final int TURNS = 10_000;
  public static final int SIDE = 10_000;
  public static final int LENGTH = 100_000;
  public static final int NUMBER = 1_000_000;

  private Limits() {}
}
