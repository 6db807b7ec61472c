package automa.facts;

import automa.model.Point;
import automa.model.Scale;
import automa.model.Span;

/**
 * Whole-number angles: 65536 to the turn, 0 toward -y and 16384 toward +x. The arithmetic is
 * stepped as lookup tables would have it, so a track comes out the same on every machine.
 */
public final class Bearings {
  private static final int TURN = 65_536;
  private static final int HALF = TURN / 2;
  private static final int QUARTER = TURN / 4;
  private static final double SLOPES = 1024;
  private static final int SINE_STEP = 16;

  private Bearings() {}

  /** The bearing of one point from another. */
  public static int of(Point from, Point to) {
    double across = to.x() - from.x();
    double down = from.y() - to.y();
    double longer = Math.max(Math.abs(across), Math.abs(down));
    // Rounding must not decide which way a circle goes on once it has closed.
    if (Span.snap(longer) == 0) {
      return 0;
    }
    double slope = Math.floor(SLOPES * Math.min(Math.abs(across), Math.abs(down)) / longer + 0.5);
    int angle = (int) Math.round(StrictMath.atan(slope / SLOPES) * HALF / Math.PI);
    angle = Math.abs(across) > Math.abs(down) ? QUARTER - angle : angle;
    angle = down < 0 ? HALF - angle : angle;
    return Math.floorMod(across < 0 ? -angle : angle, TURN);
  }

  /** The shorter turn from a heading to a bearing. Clockwise is negative, and so is dead astern. */
  public static int between(int heading, int bearing) {
    return Math.floorMod(bearing - heading + HALF, TURN) - HALF;
  }

  /** The heading after turning toward a bearing by at most so much. */
  public static int turn(int heading, int bearing, int most) {
    return Math.floorMod(
        heading + Math.max(-most, Math.min(most, between(heading, bearing))), TURN);
  }

  /** The point this far along a heading. */
  public static Point step(Point from, int heading, double length) {
    return new Point(
        from.x() + length * sine(heading), from.y() - length * sine(heading + QUARTER));
  }

  public static Point step(Point from, int heading, Object length) {
    return step(from, heading, Scale.amount(length));
  }

  /** A heading as a figure's facing: degrees clockwise from +y. */
  public static double degrees(int heading) {
    return Math.floorMod(HALF - heading, TURN) * 360.0 / TURN;
  }

  private static double sine(int heading) {
    int stepped = Math.floorMod(heading, TURN) / SINE_STEP * SINE_STEP;
    return stepped % HALF == 0 ? 0 : StrictMath.sin(stepped * Math.PI / HALF);
  }
}
