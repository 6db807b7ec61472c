package automa.facts;

/** The gang that the actor is up against. */
public final class OpposingGang {
  private final FactContext view;

  OpposingGang(FactContext view) {
    this.view = view;
  }

  /** It had a protagonist, and has none in play. */
  public boolean protagonistOut() {
    boolean out = view.table().gang(view.side().other()).protagonistOut();
    return view.matching().read("", Property.Kind.PROTAGONIST_OUT, out);
  }
}
