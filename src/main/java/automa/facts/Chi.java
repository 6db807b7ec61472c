package automa.facts;

/** The acting gang's pool of chi. */
public record Chi(int current, int starting) {
  @Override
  public int current() {
    return Matching.chi(current);
  }

  @Override
  public String toString() {
    return current() + "/" + starting;
  }
}
