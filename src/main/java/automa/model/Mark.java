package automa.model;

/** What a player would show with a counter beside the figure. */
public enum Mark {
  PRONE,
  OUT,
  ACTIVATED,
  FOCUSED,
  HOLDING,
  /** Its token was put on the map by hand, so its place is not exact. */
  DRAGGED
}
