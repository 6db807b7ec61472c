package automa.tools.simulate;

import automa.model.Point;
import automa.model.Side;
import automa.view.Template;
import automa.view.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A simulation's win rates, and each side's strength by turn, as SVG. */
public record TallyChart(Tally tally, Words words) {
  private static final double WIDTH = 560;
  private static final double HEIGHT = 190;
  private static final double BOTTOM = 460;
  private static final int MOST_TICKS = 10;

  private record Series(
      String name, String wins, double rate, double low, double high, String strength) {}

  private record Tick(int label, double at) {}

  public String svg() {
    TallyReport report = new TallyReport(tally, words);
    Map<String, Object> page = new HashMap<>();
    page.put("title", report.title());
    page.put("draws", report.draws());
    page.put("assumed", words.restsOnAssumptions());
    page.put("figures", ticks(figures(), count -> place(0, count).y()));
    page.put("turns", ticks(tally.longest(), turn -> place(turn, 0).x()));
    page.put("sides", List.of(series(Side.AUTOMA, report), series(Side.PLAYER, report)));
    return Template.fill("chart.svg", words, page);
  }

  private Series series(Side side, TallyReport report) {
    Tally.Rate rate = tally.rate(side);
    List<Double> strength = tally.strength(side);
    return new Series(
        report.name(side),
        report.wins(side),
        WIDTH * rate.rate(),
        WIDTH * rate.low(),
        WIDTH * rate.high(),
        Template.points(
            IntStream.range(0, strength.size()).mapToObj(turn -> place(turn, strength.get(turn)))));
  }

  private static List<Tick> ticks(int most, IntToDoubleFunction place) {
    return IntStream.iterate(0, tick -> tick <= most, tick -> tick + 1 + most / (MOST_TICKS + 1))
        .mapToObj(tick -> new Tick(tick, place.applyAsDouble(tick)))
        .toList();
  }

  private int figures() {
    return Math.max(tally.figures(Side.AUTOMA).size(), tally.figures(Side.PLAYER).size());
  }

  private Point place(int turn, double strength) {
    return new Point(
        WIDTH * turn / Math.max(1, tally.longest()), BOTTOM - HEIGHT * strength / figures());
  }
}
