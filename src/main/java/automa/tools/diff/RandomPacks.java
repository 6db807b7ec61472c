package automa.tools.diff;

import automa.drools.RuleCheck;
import automa.model.Change;
import automa.model.Entry;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Manifest;
import automa.model.Mission;
import automa.model.Names;
import automa.model.Objective;
import automa.model.Pack;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.RuleSet;
import automa.model.Scale;
import automa.model.Table;
import automa.model.Trait;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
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
    Map<String, Objective.Target> kinds = rules.known(List.of(), Manifest::objectives);
    for (String kind : kinds.keySet()) {
      List<String> names = plain.names(kinds.get(kind));
      if (!variants.isEmpty() && !names.isEmpty() && random.nextInt(3) == 0) {
        objectives.add(new Objective(kind, pick(names)));
      }
    }
    List<String> behaviours = fitting(Pack.Kind.BEHAVIOURS, plain);
    UnaryOperator<Figure> behave =
        figure ->
            behaviours.isEmpty() || random.nextBoolean()
                ? figure
                : figure.with(Figure.BEHAVIOUR, pick(behaviours));
    Mission mission = Mission.NONE.withVariants(variants).withObjectives(objectives);
    Table table = plain.withMission(mission).withAutoma(plain.automa().withEach(behave));
    Gang gang = table.automa().with(Entry.MEMORY, memory(table, null));
    return table.withAutoma(gang.withEach(each -> each.with(Entry.MEMORY, memory(table, each))));
  }

  /** Gives some characters the states and answers that count, and the traits that rules name. */
  Table furnish(Table bare) {
    List<String> traits = RuleCheck.firstArguments(rules.files(), "hasTrait");
    Table table =
        rules.rollsDice()
            ? bare.withMission(bare.mission().withDiceSeed(1 + random.nextInt(1000)))
            : bare;
    for (Figure figure : bare.figures().toList()) {

      Stream<Trait> named =
          traits.stream()
              .filter(name -> !name.isBlank() && random.nextInt(4) == 0)
              .map(name -> Trait.named(Names.tidy(name)));
      List<Change> changes = new ArrayList<>();
      List<Trait> all = Stream.concat(figure.traits().stream(), named).toList();
      table = table.with(figure.with(Figure.TRAITS, all));
      for (String state : rules.declared(table.packs(), Manifest::states).keySet()) {
        Optional<Change> mark = rules.change(table, figure, state, true);
        mark.filter(any -> random.nextInt(4) == 0).ifPresent(changes::add);
      }
      for (String question : rules.declared(table.packs(), Manifest::questions).keySet()) {
        Boolean answer = random.nextInt(3) == 0 ? null : random.nextBoolean();
        changes.add(new Change.SetAnswer(figure.name(), question, answer));
      }
      table = Change.applyAll(changes, table);
    }
    return table;
  }

  private List<String> fitting(Pack.Kind kind, Table table) {
    boolean mapped = table.layout() instanceof Layout.Mapped;
    return rules.names(kind).stream()
        .filter(name -> mapped || !rules.needsMap(List.of(kind.id(name))))
        .toList();
  }

  private Map<String, Object> memory(Table table, @Nullable Figure owner) {
    Map<String, Object> memory = new LinkedHashMap<>();
    Scale scale = new Scale(rules.settings(), table.units());
    for (Map.Entry<String, Field<?>> entry : rules.memory(table, owner).entrySet()) {
      Field<?> field = entry.getValue();
      Object usual = field.initial(scale, owner == null ? null : owner.at());
      boolean asUsual = usual != null && field.type() != Field.Type.CHOICE && random.nextInt(3) > 0;
      memory.put(entry.getKey(), asUsual ? usual : any(field));
    }
    return memory;
  }

  private Object any(Field<?> field) {
    Point place = new Point(random.nextInt(60), random.nextInt(60));
    return switch (field.type()) {
      case WHOLE -> Math.max(field.least(), Math.min(field.most(), random.nextInt(4)));
      case LENGTH -> Length.of(1 + random.nextInt(30));
      case POINT -> place;
      case CHOICE -> pick(field.words());
      case FLAG -> random.nextBoolean();
      case RECTANGLES -> List.of(new Rectangle(place.x(), place.y(), 20, 20));
      default -> "";
    };
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
