package automa.workshop;

import automa.model.Side;
import automa.view.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.text.StringEscapeUtils;

/** A simulation's win rates, and each side's strength by turn, as SVG. */
public final class TallyChart {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 540;
  private static final int LEFT = 50;
  private static final int RIGHT = 610;
  private static final int TOP = 270;
  private static final int BOTTOM = 460;
  private static final int MOST_TICKS = 10;
  private static final String INK = "#222222";
  private static final String GRID = "#dddddd";

  private final Tally tally;
  private final Words words;
  private final TallyReport report;
  private final StringBuilder svg = new StringBuilder();

  private TallyChart(Tally tally, Words words) {
    this.tally = tally;
    this.words = words;
    report = new TallyReport(tally, words);
  }

  public static String svg(Tally tally, Words words) {
    return new TallyChart(tally, words).draw();
  }

  private String draw() {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' font-size='13' role='img'>",
        WIDTH, HEIGHT);
    add(
        "<title>%s</title><rect width='100%%' height='100%%' fill='white'/>",
        escape(report.title()));
    text(LEFT, 28, "font-size='17' font-weight='bold'", report.title());
    rates();
    strength();
    text(
        LEFT,
        HEIGHT - 14,
        "font-size='11'",
        words.restsOnAssumptions() ? words.say("simulate.assumed") : "");
    add("</svg>");
    return svg.toString();
  }

  private void rates() {
    for (int quarter = 0; quarter <= 4; quarter++) {
      line(across(quarter / 4.0), 172, across(quarter / 4.0), 178, INK);
      text(across(quarter / 4.0), 193, "text-anchor='middle'", 25 * quarter + "%");
    }
    line(LEFT, 172, RIGHT, 172, INK);
    for (Side side : Side.values()) {
      Tally.Rate rate = tally.rate(side);
      int y = side == Side.AUTOMA ? 70 : 124;
      text(
          LEFT,
          y - 7,
          "",
          words.say(
              "simulate.wins",
              report.name(side),
              rate.rate(),
              rate.low(),
              rate.high(),
              tally.wins(side)));
      add(
          "<rect x='%d' y='%d' width='%.1f' height='24' fill='%s'/>",
          LEFT, y, across(rate.rate()) - LEFT, colour(side));
      line(across(rate.low()), y + 12, across(rate.high()), y + 12, INK);
      for (double end : List.of(rate.low(), rate.high())) {
        line(across(end), y + 5, across(end), y + 19, INK);
      }
    }
    text(LEFT, 165, "", words.say("simulate.draws", tally.aGame(tally.draws()), tally.draws()));
  }

  private void strength() {
    int most =
        Math.max(tally.table().automa().inPlay().size(), tally.table().player().inPlay().size());
    int turns = Math.max(1, tally.longest());
    text(LEFT, TOP - 36, "font-weight='bold'", words.say("simulate.strength"));
    for (int figures = 0; figures <= most; figures += 1 + most / (MOST_TICKS + 1)) {
      double y = up((double) figures / most);
      line(LEFT, y, RIGHT, y, GRID);
      text(LEFT - 8, y + 4, "text-anchor='end'", String.valueOf(figures));
    }
    for (int turn = 0; turn <= turns; turn += 1 + turns / (MOST_TICKS + 1)) {
      text(
          across((double) turn / turns), BOTTOM + 18, "text-anchor='middle'", String.valueOf(turn));
    }
    text(across(0.5), BOTTOM + 38, "text-anchor='middle'", words.say("simulate.turn"));
    for (Side side : Side.values()) {
      List<Double> strength = tally.strength(side);
      // The dashes tell the sides apart without colour.
      String pen =
          "fill='none' stroke-width='3' stroke='"
              + colour(side)
              + (side == Side.PLAYER ? "' stroke-dasharray='8 5'" : "'");
      add(
          "<polyline %s points='%s'/>",
          pen,
          IntStream.range(0, strength.size())
              .mapToObj(
                  turn ->
                      String.format(
                          Locale.ROOT,
                          "%.1f,%.1f",
                          across((double) turn / turns),
                          up(strength.get(turn) / most)))
              .collect(Collectors.joining(" ")));
      double x = across(side == Side.AUTOMA ? 0 : 0.5);
      add("<path %s d='M%.1f %dh34'/>", pen, x, TOP - 18);
      text(x + 42, TOP - 14, "", report.name(side));
    }
  }

  private static double across(double share) {
    return LEFT + share * (RIGHT - LEFT);
  }

  private static double up(double share) {
    return BOTTOM - share * (BOTTOM - TOP);
  }

  private static String colour(Side side) {
    return side == Side.AUTOMA ? "#e07b54" : "#5b9bd5";
  }

  private void line(double x1, double y1, double x2, double y2, String colour) {
    add("<path d='M%.1f %.1fL%.1f %.1f' stroke='%s' stroke-width='1.5'/>", x1, y1, x2, y2, colour);
  }

  private void text(double x, double y, String style, String text) {
    add("<text x='%.1f' y='%.1f' fill='%s' %s>%s</text>", x, y, INK, style, escape(text));
  }

  private static String escape(String text) {
    return StringEscapeUtils.escapeXml10(text);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is in no library that we ship.
  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
