package automa.tools.lines;

import automa.store.Fields;
import automa.store.Value;
import java.util.List;

/** A step that a line can order. lines.yaml explains its fields. */
record LineStep(
    String name,
    String order,
    List<String> when,
    String actor,
    String target,
    List<Target> targets) {
  static LineStep of(Value entry) {
    Fields fields = entry.fields("order", "when", "actor", "target", "targets");
    String order = fields.get("order").required().text().orElse("");
    List<String> when = fields.get("when").items(Value::text);
    String actor = fields.get("actor").text().orElse("");
    String target = fields.get("target").text().orElse("");
    return new LineStep(entry.label(), order, when, actor, target, Target.in(fields));
  }

  /** Its words are the player's. */
  boolean own() {
    return order.contains("#");
  }

  /** What comes after the player's own words for it. */
  String ending() {
    return order.contains("$target") ? " → {0}" : "";
  }

  String write(String id) {
    return "orders." + order.replace("#", id);
  }

  String verb(String id) {
    return own() ? id : name;
  }
}
