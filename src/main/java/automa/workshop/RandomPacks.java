package automa.workshop;

import automa.model.Behaviour;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Mission;
import automa.model.Objective;
import automa.model.Pack;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Slot;
import automa.model.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Switches packs on at random, and fills in whatever their manifests declare. */
record RandomPacks(RuleSet rules, SplittableRandom random) {
  Table switchOn(Table plain) {
    List<String> variants =
        fitting(Pack.Kind.VARIANTS, plain).stream()
            .filter(variant -> random.nextBoolean())
            .toList();
    List<Objective> objectives = new ArrayList<>();
    rules
        .objectives()
        .forEach(
            (kind, target) -> {
              List<String> names = plain.names(target);
              if (!variants.isEmpty() && !names.isEmpty() && random.nextInt(3) == 0) {
                objectives.add(new Objective(kind, pick(names)));
              }
            });
    List<String> behaviours = fitting(Pack.Kind.BEHAVIOURS, plain);
    Table table =
        plain
            .with(new Mission(variants, objectives, 0))
            .with(
                Side.AUTOMA,
                plain
                    .automa()
                    .withEach(
                        figure ->
                            behaviours.isEmpty() || random.nextBoolean()
                                ? figure
                                : figure.with(new Behaviour(pick(behaviours), Map.of()))));
    return table.with(
        Side.AUTOMA,
        table
            .automa()
            .withMemory(memory(table, null))
            .withEach(
                figure ->
                    figure.with(new Behaviour(figure.behaviour().name(), memory(table, figure)))));
  }

  private List<String> fitting(Pack.Kind kind, Table table) {
    return rules.names(kind).stream()
        .filter(
            name ->
                table.layout() instanceof Layout.Mapped || !rules.needsMap(List.of(kind.id(name))))
        .toList();
  }

  private Map<String, Object> memory(Table table, @Nullable Figure owner) {
    Map<String, Object> memory = new LinkedHashMap<>();
    rules
        .slots(table, owner)
        .forEach(
            (key, slot) -> {
              Object usual =
                  slot.initial(
                      new Scale(rules.settings(), table.units()),
                      owner == null ? null : owner.at());
              memory.put(
                  key,
                  usual != null && slot.type() != Slot.Type.CHOICE && random.nextInt(3) > 0
                      ? usual
                      : any(slot));
            });
    return memory;
  }

  private Object any(Slot slot) {
    Point place = new Point(random.nextInt(60), random.nextInt(60));
    return switch (slot.type()) {
      case WHOLE -> Math.max(slot.least(), Math.min(slot.most(), random.nextInt(4)));
      case LENGTH -> Length.of(1 + random.nextInt(30));
      case POINT -> place;
      case CHOICE -> pick(slot.choices());
      case FLAG -> random.nextBoolean();
      case RECTANGLES -> List.of(new Rectangle(place.x(), place.y(), 20, 20));
      case TEXT -> "";
    };
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
