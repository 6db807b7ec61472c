package automa.model;

/** Whether two pieces can see each other. */
public enum Sight {
  CLEAR,
  BLOCKED,
  UNKNOWN
}
