package automa.view;

import automa.engine.ActionList;
import automa.engine.Plan;
import automa.engine.Step;
import automa.model.Figure;
import automa.model.Point;
import automa.store.Plain;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One turn of a trace, as a row for each character. */
public record TraceRows(int turn, Plan plan, Words words) {
  public List<Map<String, Object>> json() {
    return lists().stream()
        .map(
            list -> {
              Figure figure = plan.after().figure(list.character().name());
              Map<String, Object> row = new LinkedHashMap<>();
              row.put("turn", turn);
              row.put("character", figure.name());
              row.put("at", plain(figure.at()));
              row.put("do", last(list).map(Step::verb).orElse(null));
              row.put("aim", plain(aim(list)));
              row.put("memory", Plain.of(figure.memory()));
              return row;
            })
        .toList();
  }

  /** Of a memory, only what the turn has changed. */
  public List<String> text() {
    int widest =
        plan.after().automa().inPlay().stream()
            .mapToInt(figure -> PlanText.width(figure.name()))
            .max()
            .orElse(0);
    return lists().stream()
        .map(
            list -> {
              Figure figure = plan.after().figure(list.character().name());
              Point aim = aim(list);
              List<String> changes =
                  new ArrayList<>(
                      aim == null ? List.of() : List.of(words.say("trace.aim", place(aim))));
              figure
                  .memory()
                  .forEach(
                      (key, value) -> {
                        if (!value.equals(plan.before().figure(figure.name()).memory().get(key))) {
                          changes.add(key + " " + Plain.of(value));
                        }
                      });
              return Words.plain(
                      String.format(
                          Locale.ROOT,
                          "%4d  %s  %s  %s  %s",
                          turn,
                          pad(figure.name(), widest),
                          pad(figure.at() == null ? "" : place(figure.at()), 18),
                          pad(last(list).map(Step::brief).orElse("-"), 6),
                          String.join(" · ", changes)))
                  .stripTrailing();
            })
        .toList();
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

  private static String pad(String text, int columns) {
    return text + " ".repeat(Math.max(0, columns - PlanText.width(text)));
  }
}
