package automa.facts;

/**
 * A step already taken in this activation.
 *
 * @param target a name, or empty
 * @param last it is the latest step
 */
public record Done(String verb, String target, boolean last) {
  @Override
  public String target() {
    return Matching.named(target);
  }

  @Override
  public boolean last() {
    return last && Matching.isLast(this);
  }

  String id() {
    return target;
  }
}
