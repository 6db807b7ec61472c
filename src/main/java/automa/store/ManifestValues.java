package automa.store;

import automa.model.Entry;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Point;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads what only a manifest allows: memories, states, answers and a table's settings.
 *
 * @param saved it is a save, which keeps them all whatever the manifests now say
 */
record ManifestValues(RuleSet rules, FieldReader values, boolean saved) {
  private static final Set<Field.Type> MEASURED =
      Set.of(Field.Type.LENGTH, Field.Type.POINT, Field.Type.RECTANGLES);

  void checkMap(String pack, Value where) {
    if (values.map() == null && rules.needsMap(List.of(pack))) {
      where.wrong(Phrase.of("mend.table-size"), "table.pack-needs-map", where.text().orElse(""));
    }
  }

  Piece on(Table table, Piece bare, Fields given) {
    Piece piece = bare;
    // An unknown behaviour has been named already, and its memory would only add mistakes.
    if (bare.get(Figure.BEHAVIOUR).isEmpty() == given.get("behaviour").absent()) {
      Map<String, Field<?>> fields = rules.memory(table, bare);
      Map<String, Object> memory = read(given.get("memory"), fields, this::variantsMemory);
      boolean automas = table.sideOf(piece.name()) != Side.PLAYER;
      piece = piece.with(Entry.MEMORY, automas ? withDefaults(memory, fields, piece.at()) : memory);
    }
    for (Map.Entry<String, Optional<Integer>> had :
        states(table, piece, given.get("states")).entrySet()) {
      State undeclared = new State(had.getKey(), 0, false, "");
      State state = saved ? undeclared : rules.state(table, piece, had.getKey()).orElse(undeclared);
      int turns = had.getValue().orElse(state.turns());
      if (state.counter().isEmpty()) {
        int left = State.BUILT_IN.contains(state.name()) ? 0 : turns;
        piece = piece.withState(state.name(), left);
      } else {
        piece =
            piece.with(
                Entry.MEMORY, Entry.put(piece.memory(), state.counter(), Math.max(1, turns)));
      }
    }
    Map<String, Boolean> answers = new TreeMap<>();
    if (!given.get("answers").empty()) {
      List<String> questions =
          saved
              ? given.get("answers").entries().stream().map(Value::label).toList()
              : List.copyOf(rules.known(List.of(), Manifest::questions).keySet());
      Fields said = Fields.of(given.get("answers"), questions);
      questions.forEach(
          question -> said.get(question).flag().ifPresent(answer -> answers.put(question, answer)));
    }
    return piece.with(Piece.ANSWERS, answers);
  }

  private Set<String> variantsMemory() {
    List<String> ids =
        rules.names(Pack.Kind.VARIANTS).stream().map(Pack.Kind.VARIANTS::id).toList();
    return rules.declared(ids, Manifest::memory).keySet();
  }

  Map<String, Object> gangMemory(Table table, Value given) {
    Map<String, Field<?>> fields = rules.memory(table, null);
    return withDefaults(
        read(given, fields, () -> rules.known(List.of(), Manifest::gangMemory).keySet()),
        fields,
        null);
  }

  /** In the order declared. A save is left as it is. */
  Map<String, Object> withDefaults(
      Map<String, Object> given, Map<String, Field<?>> fields, @Nullable Point at) {
    Map<String, Object> memory = new LinkedHashMap<>();
    for (Field<?> field : fields.values()) {
      memory.compute(
          field.key(), (key, none) -> given.getOrDefault(key, field.initial(values.scale(), at)));
    }
    return saved ? given : memory;
  }

  Map<String, Object> read(
      Value mapping, Map<String, Field<?>> fields, Supplier<Set<String>> idle) {
    if (mapping.empty() || !saved) {
      return mapping.empty() ? Map.of() : values.declared(mapping, fields, idle.get());
    }
    Map<String, Object> kept = new LinkedHashMap<>();
    for (Value entry : mapping.entries()) {
      Field<?> field = fields.get(entry.label());
      Value unchecked = Value.of("", entry.node(), new Mistakes(""));
      Optional<Object> measured =
          field != null && MEASURED.contains(field.type())
              ? values.declared(field, unchecked)
              : Optional.empty();
      kept.put(entry.label(), measured.orElseGet(() -> untyped(entry.node())));
    }
    return kept;
  }

  private static Object untyped(Node node) {
    if (node instanceof Node.Items list) {
      return list.items().stream().map(ManifestValues::untyped).toList();
    }
    return !(node instanceof Node.Text scalar) || scalar.blank()
        ? ""
        : scalar.string() ? scalar.text() : Json.as(Json.read(scalar.text()), Object.class);
  }

  /** Each state that is named, with its turns left if those are given. */
  Map<String, Optional<Integer>> states(Table table, Piece piece, Value given) {
    Map<String, Optional<Integer>> states = new LinkedHashMap<>();
    for (Value item : given.isMapping() ? List.of(given) : given.words()) {
      List<String> names =
          new ArrayList<>(rules.states(table, piece).stream().map(State::name).toList());
      State.flags(piece instanceof Figure).forEach(state -> names.add(State.word(state)));
      Function<Value, Optional<String>> name =
          typed -> saved ? typed.text() : typed.choice(names, "table.unknown-state");
      if (!item.isMapping()) {
        name.apply(item).ifPresent(each -> states.put(each, Optional.empty()));
      }
      for (Value entry : item.isMapping() ? item.entries() : List.<Value>of()) {
        boolean counted =
            entry.text().map(Names::narrow).filter(text -> !text.matches("\\p{L}+")).isPresent();
        Optional<Integer> turns = counted ? entry.whole(0, Limits.TURNS) : Optional.empty();
        boolean had = counted ? turns.orElse(0) > 0 : entry.flag().orElse(true);
        name.apply(entry.saying(entry.label()))
            .filter(any -> had)
            .ifPresent(each -> states.put(each, turns));
      }
    }
    return states;
  }
}
