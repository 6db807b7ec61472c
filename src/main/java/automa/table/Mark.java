package automa.table;

/** What a player would show with a counter beside the figure. */
public enum Mark {
  PRONE,
  OUT,
  ACTIVATED,
  FOCUSED,
  HOLDING
}
