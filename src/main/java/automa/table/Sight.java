package automa.table;

/** Whether two pieces can see each other. */
public enum Sight {
  CLEAR,
  BLOCKED,
  UNKNOWN
}
