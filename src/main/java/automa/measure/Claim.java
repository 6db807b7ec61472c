package automa.measure;

import automa.table.Pair;
import java.util.List;

/** A yes-or-no statement about the table that a rule wanted to know. */
public sealed interface Claim {
  /** The pairs that would have to be looked at to settle it. */
  List<Pair> pairs();

  /** The gap is at most this limit. */
  record Within(Gap gap, double limit) implements Claim {
    @Override
    public List<Pair> pairs() {
      return List.of(gap.pair());
    }
  }

  /** One gap is at most another. */
  record NoFarther(Gap gap, Gap other) implements Claim {
    @Override
    public List<Pair> pairs() {
      return List.of(gap.pair(), other.pair());
    }
  }

  /** The two can see each other. */
  record InSight(Pair pair) implements Claim {
    @Override
    public List<Pair> pairs() {
      return List.of(pair);
    }
  }
}
