package automa.facts;

/** The automa character whose go it is. */
public final class Actor extends Fighter {
  private final Activation activation;

  Actor(Viewpoint view, Activation activation) {
    super(view, view.actor());
    this.activation = activation;
  }

  public int actionsLeft() {
    return activation.actionsLeft();
  }

  /** It is reacting in the player's turn. */
  public boolean reacting() {
    return activation.kind() == Activation.Kind.REACTION;
  }

  /** It is acting because it was rallied. */
  public boolean rallied() {
    return activation.kind() == Activation.Kind.RALLIED;
  }

  /** Some walk would end nearer to the goal, even if none can reach it. */
  public boolean canGetCloserTo(Placed goal) {
    return view.ruler().canGetCloser(figure, goal.piece);
  }
}
