package automa.view;

import static automa.view.PlanText.pad;

import automa.engine.ActionList;
import automa.engine.Plan;
import automa.engine.Step;
import automa.model.Figure;
import automa.model.Point;
import automa.store.Plain;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One turn of a trace, as a row for each character. */
public record TraceRows(int turn, Plan plan, Words words) {
  @JsonPropertyOrder({"turn", "character", "at", "do"})
  private record Row(
      int turn,
      String character,
      @Nullable Object at,
      @JsonProperty("do") @Nullable String verb,
      @Nullable Object aim,
      Object memory) {}

  public List<Object> json() {
    List<Object> rows = new ArrayList<>();
    for (ActionList list : lists()) {
      Figure figure = plan.after().figure(list.character().name());
      String verb = last(list).map(Step::verb).orElse(null);
      Object memory = Plain.of(figure.memory());
      rows.add(new Row(turn, figure.name(), plain(figure.at()), verb, plain(aim(list)), memory));
    }
    return rows;
  }

  public List<String> text() {
    Stream<String> names = plan.after().automa().inPlay().stream().map(Figure::name);
    int widest = names.mapToInt(PlanText::width).max().orElse(0);
    return lists().stream().map(list -> text(list, widest)).toList();
  }

  /** Of a memory, only what the turn has changed. */
  private String text(ActionList list, int widest) {
    Figure figure = plan.after().figure(list.character().name());
    Point aim = aim(list);
    List<String> changes =
        new ArrayList<>(aim == null ? List.of() : List.of(words.say("trace.aim", place(aim))));
    Map<String, Object> memory = new LinkedHashMap<>(figure.memory());
    memory.entrySet().removeAll(plan.before().figure(figure.name()).memory().entrySet());
    memory.forEach((key, value) -> changes.add(key + " " + Plain.of(value)));
    String at = pad(figure.at() == null ? "" : place(figure.at()), 18);
    String step = pad(last(list).map(Step::brief).orElse("-"), 6);
    String row =
        String.join("  ", pad(figure.name(), widest), at, step, String.join(" · ", changes));
    return Words.plain(String.format(Locale.ROOT, "%4d  %s", turn, row)).stripTrailing();
  }

  /** An extra that is rallied and also activates has the later of its two lists. */
  private Collection<ActionList> lists() {
    Map<String, ActionList> lists = new LinkedHashMap<>();
    plan.everyList().forEach(list -> lists.put(list.character().name(), list));
    return lists.values();
  }

  private static Optional<Step> last(ActionList list) {
    return list.steps().stream().reduce((first, second) -> second);
  }

  private static @Nullable Point aim(ActionList list) {
    return list.aims().reduce((first, second) -> second).orElse(null);
  }

  private static @Nullable Object plain(@Nullable Point point) {
    return point == null ? null : Plain.of(point);
  }

  private static String place(Point at) {
    return String.format(Locale.ROOT, "(%.1f, %.1f)", at.x(), at.y());
  }
}
