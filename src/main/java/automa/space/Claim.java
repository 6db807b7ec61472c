package automa.space;

import automa.model.Gap;
import automa.model.Pair;
import automa.model.Sighting;
import java.util.List;
import java.util.stream.IntStream;

/** Something about the table that a rule wanted to know. */
public sealed interface Claim {
  /** What the player would see if it were true. */
  Sighting sighting();

  /** The pieces that it is about. */
  default List<String> names() {
    return sighting().of();
  }

  /** The pairs that would have to be looked at to settle it; none if it is about no gap. */
  default List<Pair> pairs() {
    List<String> of = names();
    return IntStream.range(0, of.size() % 2 == 0 ? of.size() / 2 : 0)
        .mapToObj(i -> new Pair(of.get(2 * i), of.get(2 * i + 1)))
        .toList();
  }

  default boolean is(Sighting.Kind kind) {
    return sighting().kind() == kind;
  }

  /** The answer to a rule's own question is not the usual one. */
  record Unusual(String piece, String question) implements Claim {
    @Override
    public Sighting sighting() {
      return Sighting.that(Sighting.Kind.UNUSUAL, piece, question);
    }

    @Override
    public List<String> names() {
      return List.of(piece);
    }
  }

  /** Several things at once, put to the player as one question. It is known by the first. */
  record All(List<Beliefs.Literal> parts) implements Claim {
    @Override
    public Sighting sighting() {
      return parts.get(0).sighting();
    }

    @Override
    public List<String> names() {
      return parts.get(0).claim().names();
    }
  }

  /** A claim about where things are. */
  sealed interface Visible extends Claim {}

  /** The gap is at most this limit. */
  record Within(Gap gap, double limit) implements Visible {
    @Override
    public Sighting sighting() {
      return Sighting.within(gap.pair().one(), gap.pair().other(), limit);
    }

    @Override
    public List<Pair> pairs() {
      return List.of(gap.pair());
    }
  }

  /** One gap is at most another. */
  record NoFarther(Gap gap, Gap other) implements Visible {
    @Override
    public Sighting sighting() {
      Pair near = gap.pair();
      Pair far = other.pair();
      return Sighting.that(
          Sighting.Kind.NO_FARTHER, near.one(), near.other(), far.one(), far.other());
    }

    @Override
    public List<Pair> pairs() {
      return List.of(gap.pair(), other.pair());
    }
  }

  /** A yes or no that says nothing of any length. */
  record Flag(Sighting sighting) implements Visible {
    public static Flag inSight(Pair pair) {
      return new Flag(Sighting.that(Sighting.Kind.IN_SIGHT, pair.one(), pair.other()));
    }
  }

  /** A rule has read the number of this gap, which no yes or no can give. */
  record Amount(Gap gap) implements Visible {
    @Override
    public Sighting sighting() {
      return new Within(gap, gap.span().least()).sighting();
    }
  }
}
