package automa.workshop;

import automa.model.Behaviour;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Manifest;
import automa.model.Mission;
import automa.model.Objective;
import automa.model.Pack;
import automa.model.Point;
import automa.model.Profile;
import automa.model.Rectangle;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Side;
import automa.model.Slot;
import automa.model.Table;
import automa.model.Trait;
import automa.rulebook.RuleCheck;
import automa.words.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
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
        .known(List.of(), Manifest::objectives)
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

  /** Gives some characters the states and answers that count, and the traits that rules name. */
  Table furnish(Table bare) {
    List<String> traits = RuleCheck.firstArguments(rules.files(), "hasTrait");
    Table table =
        rules.rollsDice() ? bare.with(bare.mission().withDiceSeed(1 + random.nextInt(1000))) : bare;
    for (Figure figure : bare.figures().toList()) {
      Profile profile = figure.profile();
      Stream<Trait> named =
          traits.stream()
              .filter(name -> !name.isBlank() && random.nextInt(4) == 0)
              .map(name -> new Trait(Names.tidy(name), null, 1, null, 0, "", ""));
      List<Change> changes = new ArrayList<>();
      table =
          table.with(
              figure.with(
                  profile.withTraits(Stream.concat(profile.traits().stream(), named).toList())));
      for (String state : rules.declared(table.packs(), Manifest::states).keySet()) {
        rules
            .change(table, figure, state, true)
            .filter(any -> random.nextInt(4) == 0)
            .ifPresent(changes::add);
      }
      for (String question : rules.declared(table.packs(), Manifest::questions).keySet()) {
        changes.add(
            new Change.SetAnswer(
                figure.name(), question, random.nextInt(3) == 0 ? null : random.nextBoolean()));
      }
      for (Change change : changes) {
        table = change.applyTo(table);
      }
    }
    return table;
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
