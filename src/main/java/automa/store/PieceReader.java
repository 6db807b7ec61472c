package automa.store;

import static java.util.Objects.requireNonNull;

import automa.model.Entry;
import automa.model.Feature;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Pack;
import automa.model.Phrase;
import automa.model.Piece;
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
      Stream.of(
              Figure.FIELDS.stream().map(Field::key),
              Stream.of("count"),
              State.flags(true).stream().map(State::word))
          .flatMap(keys -> keys)
          .toList();

  private static final List<String> FEATURE_KEYS =
      Stream.concat(
              Feature.FIELDS.stream().map(Field::key), State.flags(false).stream().map(State::word))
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
    Fields fields = Fields.of(entry, FEATURE_KEYS);
    Feature feature = new Feature(own.values().values(fields, Feature.FIELDS));
    List<String> users = List.copyOf(new TreeSet<>(fields.get("usedBy").words(declared::resolve)));
    Optional<String> name = entry.isMapping() ? fields.get("name").name() : Optional.empty();

    return name.map(
        each -> feature.with(Feature.USED_BY, users).with(Entry.NAME, declare(each, fields)));
  }

  private String declare(String name, Fields fields) {
    declared.declare(name, fields.get("name"));
    given.put(name, fields);
    return name;
  }

  /**
   * With all that can be read only against the whole table, for the pieces that were read here.
   *
   * @param placed on a map, each of them that is in play must say where
   */
  Table finish(Table bare, boolean placed) {
    Table table =
        bare.withEachPiece(
            piece -> given.containsKey(piece.name()) ? withStates(bare, piece) : piece);
    for (Figure figure : table.figures().toList()) {
      if (given.containsKey(figure.name()) && !figure.get(Figure.CARRYING).isEmpty()) {
        table =
            carrying(
                table, figure.name(), requireNonNull(given.get(figure.name())).get("carrying"));
      }
    }
    for (Piece piece : table.pieces().filter(each -> given.containsKey(each.name())).toList()) {
      Value at = requireNonNull(given.get(piece.name())).get("at");
      own.values()
          .checkPlace(at, piece.at(), piece.name(), piece.inPlay() && (placed || !at.absent()));
    }
    return table;
  }

  private Piece withStates(Table table, Piece bare) {
    Fields fields = requireNonNull(given.get(bare.name()));
    Piece piece = own.on(table, bare, fields);
    for (String state : State.flags(piece instanceof Figure)) {
      if (fields.flag(State.word(state))) {
        if (State.ABSENT.contains(state) && !piece.inPlay() && !piece.has(state)) {
          fields
              .get(State.word(state))
              .wrong(Phrase.of("mend.keep-one"), "table.two-places", piece.name());
        }
        piece = piece.withState(state, 0);
      }
    }
    return piece;
  }

  private Table carrying(Table table, String carrier, Value typed) {
    Table free = table.with(table.figure(carrier).with(Figure.CARRYING, ""));
    String load = declared.resolve(typed).orElse(null);
    if (load == null) {
      return free;
    }
    Piece bearer = free.piece(carrier);
    boolean goesRound = false;
    for (Piece above = bearer;
        above != null && above.has(State.CARRIED);
        above = free.carrierOf(above.name()).orElse(null)) {
      goesRound |= free.piece(load).get(Figure.CARRYING).equals(above.name());
    }
    if (load.equals(carrier) || goesRound || bearer.has(State.LEFT) || !free.piece(load).inPlay()) {
      typed.wrong(null, "table.cannot-carry", carrier, load);
      return free;
    }
    // What is listed of its distances may be needed again, and is forgotten when it is put down.
    return free.with(free.piece(load).withState(State.CARRIED, 0))
        .with(bearer.with(Figure.CARRYING, load));
  }
}
