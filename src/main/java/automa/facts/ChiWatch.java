package automa.facts;

import automa.space.Supposition;
import java.util.function.BooleanSupplier;

/** Finds the other amounts of chi with which the rules would do the same, for stand-ins. */
final class ChiWatch {
  private final StandInFacts standIns;
  private final Supposition supposition;
  private boolean testing;
  private int read = -1;
  private int more;

  ChiWatch(StandInFacts standIns, Supposition supposition) {
    this.standIns = standIns;
    this.supposition = supposition;
  }

  /** Only a pattern's test can be tried again, so any other reading holds for this amount alone. */
  int read(int chi) {
    if (testing) {
      read = chi;
    } else {
      standIns.keepChi(chi, other -> false);
    }
    return chi + more;
  }

  boolean passes(BooleanSupplier test) {
    int forks = supposition.forkCount();
    testing = true;
    read = -1;
    try {
      boolean passes = test.getAsBoolean();
      if (read >= 0) {
        boolean sure = supposition.forkCount() == forks;
        standIns.keepChi(
            read, other -> sure && passesWith(other, () -> test.getAsBoolean() == passes));
      }
      return passes;
    } finally {
      testing = false;
    }
  }

  private boolean passesWith(int chi, BooleanSupplier test) {
    more = chi - read;
    try {
      return supposition.surely(test);
    } catch (RuntimeException toldIfThatAmountIsMet) {
      return false;
    } finally {
      more = 0;
    }
  }
}
