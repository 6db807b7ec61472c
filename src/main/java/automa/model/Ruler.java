package automa.model;

/** Measures a table. Gaps run from base edge to base edge, and contact is 0. */
public interface Ruler {

  /** The straight gap. */
  Gap gap(Piece from, Piece to);

  /** The gap that decides base contact: far for two that cannot touch, however near. */
  Gap touch(Piece from, Piece to);

  /** The length of a walk into contact: far when there is no way. */
  Reach walk(Figure from, Piece to);

  /** The length of a jump into contact: far when there is nowhere to land. */
  Reach jump(Figure from, Piece to);

  /** Whether, since the last call, a goal taken to be in reach has proved to be cut off. */
  default boolean revised() {
    return false;
  }

  Sight sight(Piece from, Piece to);

  /** Whether some walk ends nearer to the goal, even one that can never reach it. */
  boolean canGetCloser(Figure from, Piece to);

  /** Walks toward the goal for at most this length. */
  Moved walkToward(Figure mover, Piece goal, double most);

  Moved walkAway(Figure mover, Piece threat, double most);

  Moved jumpTo(Figure mover, Piece goal);

  /** A move: what it does to the table, and how it goes. */
  record Moved(Change change, Travel travel) {}
}
