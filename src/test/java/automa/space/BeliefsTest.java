package automa.space;

import static org.assertj.core.api.Assertions.assertThat;

import automa.model.Gap;
import automa.model.Pair;
import automa.model.Span;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BeliefsTest {
  private static final List<Gap> GAPS =
      Stream.of("A", "B", "C").map(name -> new Gap(new Pair("Me", name), new Span(0, 6))).toList();
  private static final Gap A = GAPS.get(0);
  private static final Gap B = GAPS.get(1);
  private static final Gap C = GAPS.get(2);

  @Test
  void aBoundIsCarriedAlongAChain() {
    Beliefs known =
        all(new Claim.NoFarther(A, B), new Claim.NoFarther(B, C), new Claim.Within(C, 2));
    assertThat(known.span(A)).isEqualTo(new Span(0, 2));
    assertThat(known.and(new Claim.Within(A, 2), false)).isEmpty();
  }

  @Test
  void gapsMayBeEqualRoundACircleButNotStrictlyOrdered() {
    Beliefs known = all(new Claim.NoFarther(A, B), new Claim.NoFarther(B, C));
    assertThat(known.and(new Claim.NoFarther(C, A), true)).isPresent();
    assertThat(known.and(new Claim.NoFarther(A, C), false)).isEmpty();
  }

  @Test
  void theLastOpenPartOfAnEitherOrIsForced() {
    Claim sight = Claim.Flag.inSight(A.pair());
    Beliefs known =
        Beliefs.none()
            .andAny(
                List.of(
                    new Beliefs.Literal(new Claim.Within(A, 1), true),
                    new Beliefs.Literal(sight, false)))
            .orElseThrow();
    assertThat(known.withWhatIsForced().flag(sight)).isEmpty();
    assertThat(
            known.and(new Claim.Within(A, 3), false).orElseThrow().withWhatIsForced().flag(sight))
        .contains(false);
    assertThat(known.and(sight, true).orElseThrow().and(new Claim.Within(A, 3), false)).isEmpty();
  }

  /** Quarters leave room for three gaps, in any strict order, between two whole limits. */
  @Property(seed = "12", tries = 150)
  void aClaimIsRefusedExactlyWhenNoTableFitsIt(@ForAll Random random) {
    List<double[]> tables =
        IntStream.range(0, 25 * 25 * 25)
            .mapToObj(
                i ->
                    new double[] {
                      i % 25 / 4.0, Math.floorDiv(i, 25) % 25 / 4.0, Math.floorDiv(i, 625) / 4.0
                    })
            .toList();
    Beliefs known = Beliefs.none();
    for (int i = 0; i < 8; i++) {
      int one = random.nextInt(3);
      int other = (one + 1 + random.nextInt(2)) % 3;
      int limit = random.nextInt(7);
      boolean ordering = random.nextBoolean();
      boolean holds = random.nextBoolean();
      List<double[]> left =
          tables.stream()
              .filter(gaps -> (gaps[one] <= (ordering ? gaps[other] : limit)) == holds)
              .toList();
      Optional<Beliefs> next =
          known.and(
              ordering
                  ? new Claim.NoFarther(GAPS.get(one), GAPS.get(other))
                  : new Claim.Within(GAPS.get(one), limit),
              holds);
      assertThat(next.isPresent()).isEqualTo(!left.isEmpty());
      if (next.isPresent()) {
        known = next.get();
        tables = left;
        Span span = known.span(GAPS.get(one));
        assertThat(
                left.stream()
                    .allMatch(gaps -> gaps[one] >= span.least() && gaps[one] <= span.most()))
            .isTrue();
      }
    }
  }

  private static Beliefs all(Claim... claims) {
    Beliefs known = Beliefs.none();
    for (Claim claim : claims) {
      known = known.and(claim, true).orElseThrow();
    }
    return known;
  }
}
