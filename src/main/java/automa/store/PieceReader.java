package automa.store;

import automa.model.Entry;
import automa.model.Feature;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads characters and features. */
final class PieceReader {
  private static final List<String> KEYS =
      Stream.of(Figure.FIELDS.stream().map(Field::key), Stream.of("count"), State.BUILT_IN.stream())
          .flatMap(keys -> keys)
          .toList();

  private final ManifestValues own;
  private final DeclaredNames declared;

  /** Each piece's keys, for what can be read only once the whole table is known. */
  private final Map<String, Fields> given = new HashMap<>();

  PieceReader(ManifestValues own, DeclaredNames declared) {
    this.own = own;
    this.declared = declared;
  }

  /** One for each of its count, if there is room for so many. */
  List<Figure> characters(Value entry, Side side, int room) {
    if (!entry.isMapping()) {
      entry
          .text()
          .ifPresent(name -> entry.wrong(Phrase.of("mend.character", name), "value.not-mapping"));
      return List.of();
    }
    Fields fields = Fields.of(entry, KEYS);
    Optional<String> stem = fields.get("name").name();
    Figure figure =
        new Figure(own.values().values(fields, Figure.FIELDS))
            .with(Figure.BEHAVIOUR, behaviour(fields.get("behaviour"), side));
    for (String state : State.BUILT_IN) {
      figure = fields.flag(state) ? figure.marked(state, true) : figure;
    }
    own.values()
        .checkPlace(fields.get("at"), figure.at(), stem.orElse("?"), !figure.has(State.OUT));
    Value count = fields.get("count");
    Optional<Integer> copies = count.whole(1, Integer.MAX_VALUE);
    if (copies.isPresent() && own.values().map() != null) {
      count.wrong(Phrase.of("mend.count-on-map"), "table.count-on-map");
    }
    if (copies.orElse(1) > room) {
      throw count.overLimit("limit.characters", Limits.CHARACTERS);
    }
    List<Figure> figures = new ArrayList<>();
    for (int i = 1; stem.isPresent() && i <= copies.orElse(1); i++) {
      String name = copies.isPresent() ? stem.get() + " " + i : stem.get();
      figures.add(figure.with(Entry.NAME, declare(name, fields)));
    }
    return figures;
  }

  private String behaviour(Value typed, Side side) {
    if (side == Side.PLAYER && !typed.empty()) {
      return typed.<String>wrong(null, "memory.player").orElse("");
    }
    Optional<String> name =
        typed.choice(own.rules().names(Pack.Kind.BEHAVIOURS), "table.unknown-behaviour");
    name.ifPresent(each -> own.checkMap(Pack.Kind.BEHAVIOURS.id(each), typed));
    return name.orElse("");
  }

  Optional<Feature> feature(Value entry) {
    Fields fields = Fields.with(entry, Feature.FIELDS);
    Feature feature = new Feature(own.values().values(fields, Feature.FIELDS));
    List<String> users = List.copyOf(new TreeSet<>(fields.get("usedBy").words(declared::resolve)));
    Optional<String> name = entry.isMapping() ? fields.get("name").name() : Optional.empty();
    name.ifPresent(each -> own.values().checkPlace(fields.get("at"), feature.at(), each, true));
    return name.map(
        each -> feature.with(Feature.USED_BY, users).with(Entry.NAME, declare(each, fields)));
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
