package automa.store;

import automa.model.Entry;
import automa.model.Feature;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads characters and features. */
final class PieceReader {
  private final RuleSet rules;
  private final FieldReader values;
  private final DeclaredNames declared;
  private final ManifestValues own;

  /** Each piece's keys, for what can be read only once the whole table is known. */
  private final Map<String, Fields> given = new HashMap<>();

  PieceReader(RuleSet rules, FieldReader values, DeclaredNames declared, boolean saved) {
    this.rules = rules;
    this.values = values;
    this.declared = declared;
    own = new ManifestValues(rules, values, saved);
  }

  static List<String> characterKeys() {
    return Stream.of(
            Figure.FIELDS.stream().map(Field::key), Stream.of("count"), State.BUILT_IN.stream())
        .flatMap(keys -> keys)
        .toList();
  }

  /** One for each of its count, if there is room for so many. */
  List<Figure> characters(Value entry, Side side, int room) {
    if (!entry.isMapping()) {
      entry
          .text()
          .ifPresent(name -> entry.wrong(Phrase.of("mend.character", name), "value.not-mapping"));
      return List.of();
    }
    Fields fields = Fields.of(entry, characterKeys());
    Optional<String> stem = fields.get("name").name();
    Figure read =
        new Figure(values.values(fields, Figure.FIELDS))
            .with(Figure.BEHAVIOUR, behaviour(fields.get("behaviour"), side));
    for (String state : State.BUILT_IN) {
      read = fields.get(state).flag().orElse(false) ? read.marked(state, true) : read;
    }
    Figure figure = read;
    values.checkPlace(fields.get("at"), figure.at(), stem.orElse("?"), !figure.has(State.OUT));
    Value count = fields.get("count");
    Optional<Integer> copies = count.whole(1, Integer.MAX_VALUE);
    if (copies.isPresent() && values.map() != null) {
      count.wrong(Phrase.of("mend.count-on-map"), "table.count-on-map");
    }
    if (copies.orElse(1) > room) {
      throw count
          .mistakes()
          .fatal(count.line(), Phrase.of("limit.characters", Limits.CHARACTERS), null);
    }
    return stem.stream()
        .flatMap(
            name ->
                IntStream.rangeClosed(1, copies.orElse(1))
                    .mapToObj(i -> copies.isPresent() ? name + " " + i : name))
        .map(name -> figure.with(Entry.NAME, declare(name, fields)))
        .toList();
  }

  private String behaviour(Value typed, Side side) {
    if (side == Side.PLAYER && !typed.empty()) {
      return typed.<String>wrong(null, "memory.player").orElse("");
    }
    Optional<String> name =
        typed.oneOf(rules.names(Pack.Kind.BEHAVIOURS), "table.unknown-behaviour");
    name.ifPresent(each -> own.checkMap(Pack.Kind.BEHAVIOURS.id(each), typed));
    return name.orElse("");
  }

  Optional<Feature> feature(Value entry) {
    Fields fields = Fields.with(entry, Feature.FIELDS);
    Feature feature =
        new Feature(values.values(fields, Feature.FIELDS))
            .with(
                Feature.USED_BY,
                fields.get("usedBy").words(declared::resolve).stream()
                    .distinct()
                    .sorted()
                    .toList());
    return !entry.isMapping()
        ? Optional.empty()
        : fields
            .get("name")
            .name()
            .map(
                name -> {
                  values.checkPlace(fields.get("at"), feature.at(), name, true);
                  return feature.with(Entry.NAME, declare(name, fields));
                });
  }

  private String declare(String name, Fields fields) {
    declared.declare(name, fields.get("name"));
    given.put(name, fields);
    return name;
  }

  /** With all that the manifests let those pieces have which have been read here. */
  Table finish(Table table) {
    return table.withEachPiece(
        piece ->
            given.containsKey(piece.name())
                ? own.on(table, piece, given.get(piece.name()))
                : piece);
  }
}
