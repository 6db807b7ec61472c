package automa.store;

import automa.model.Entry;
import automa.model.Field;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Limits;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Rectangle;
import automa.model.Scale;
import automa.model.Span;
import automa.model.Terrain;
import automa.model.Trait;
import automa.model.Travel;
import automa.space.Ground;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a value as its field says. Places are held to the table's layout. */
public record FieldReader(Layout.@Nullable Mapped map, Scale scale) {
  private static final List<String> DIRECTIONS = List.of("up", "right", "down", "left");

  /** Those of these fields that the mapping gives, and that are not up to a manifest. */
  Map<String, Object> values(Fields given, List<Field<?>> fields) {
    Map<String, Object> values = new HashMap<>();
    for (Field<?> field : fields) {
      read(field, given.get(field.key()))
          .filter(value -> !Objects.equals(field.usual(), value))
          .ifPresent(value -> values.put(field.key(), value));
    }
    return values;
  }

  /** A value for each declared field that is given one. Keys of packs that are off are dropped. */
  Map<String, Object> declared(Value mapping, Map<String, Field<?>> fields, Set<String> idle) {
    Fields given =
        Fields.of(
            mapping, Stream.concat(fields.keySet().stream(), idle.stream()).distinct().toList());
    Map<String, Object> values = new LinkedHashMap<>();
    fields.forEach(
        (key, field) -> declared(field, given.get(key)).ifPresent(value -> values.put(key, value)));
    return values;
  }

  /** A declared length is kept as a bare amount. */
  public Optional<Object> declared(Field<?> field, Value given) {
    return read(field, given)
        .map(value -> value instanceof Length length ? Length.of(scale.of(length)) : value);
  }

  public Optional<Object> read(Field<?> field, Value given) {
    if (given.absent()) {
      return Optional.empty();
    }
    return switch (field.type()) {
      case POINT -> point(given).map(Object.class::cast);
      case RECTANGLES -> Optional.of(given.items(this::rectangle));
      case TRAITS -> Optional.of(traits(given));
      default -> plain(field, given);
    };
  }

  /** For a field that holds no place, and so needs no scale. */
  public static Optional<Object> plain(Field<?> field, Value given) {
    return (switch (field.type()) {
          case WHOLE -> given.whole(field.least(), field.most());
          case LIMIT ->
              given.is("none")
                  ? Optional.of(Integer.MAX_VALUE)
                  : given.whole(field.least(), field.most());
          case QUALITY -> withoutPlus(given).whole(field.least(), field.most());
          case LENGTH -> given.length();
          case FACING -> facing(given);
          case CHOICE -> given.choice(field.choices());
          case FLAG -> given.flag();
          case TEXT -> given.text();
          case CHOICES -> Optional.of(given.words(word -> word.choice(field.choices())));
          default -> Optional.empty();
        })
        .map(Object.class::cast);
  }

  private static Value withoutPlus(Value quality) {
    return quality.saying(Names.narrow(quality.typed()).replaceFirst("(?<=\\d) ?\\+$", ""));
  }

  private List<Trait> traits(Value list) {
    DeclaredNames paidFor = new DeclaredNames();
    return list.words(entry -> entry.absent() ? Optional.empty() : trait(entry, paidFor));
  }

  private Optional<Trait> trait(Value entry, DeclaredNames paidFor) {
    if (!entry.isMapping()) {
      return entry.name().map(Trait::named);
    }
    Fields given = Fields.with(entry, Trait.FIELDS);
    Trait trait = new Trait(values(given, Trait.FIELDS));
    if (!given.gives("when") && (given.gives("chi") || given.gives("within"))) {
      given.get("when").wrong(Names.mend("", Trait.WHEN.words()), "trait.no-when");
    }
    Optional<String> name = given.get("name").name();
    name.filter(any -> trait.when() != null)
        .ifPresent(each -> paidFor.declare(each, given.get("name")));
    Integer chi =
        trait.when() == null ? null : Objects.requireNonNullElse(trait.find(Trait.CHI), 1);
    return name.map(each -> trait.with(Entry.NAME, each).with(Trait.CHI, chi));
  }

  /** A mapped table needs a place for each piece in play, and no other table has any. */
  void checkPlace(Value value, @Nullable Point at, String name, boolean inPlay) {
    if (map == null && !value.absent()) {
      value.wrong(Phrase.of("mend.table-size"), "at.no-map");
    } else if (map != null && inPlay && value.absent()) {
      value.wrong(Phrase.of("mend.at"), "at.missing", name);
    } else if (map != null && inPlay && at != null) {
      if (!new Rectangle(0, 0, map.width(), map.depth()).holds(at)) {
        value.wrong(null, "at.off-table", name, map.width(), map.depth());
      }
      Optional<Terrain.Kind> trap = Ground.of(map).trap(at).map(Travel.Landmark::kind);
      trap.ifPresent(kind -> value.wrong(null, "at.in-" + Names.word(kind), name));
    }
  }

  Optional<Point> point(Value value) {
    return numbers(value, 2, "at.not-point", "mend.at")
        .map(both -> new Point(both.get(0), both.get(1)));
  }

  Optional<Rectangle> rectangle(Value value) {
    return numbers(value, 4, "terrain.not-rect", "mend.rect")
        .map(four -> new Rectangle(four.get(0), four.get(1), four.get(2), four.get(3)))
        .flatMap(
            box ->
                box.width() >= Span.GRAIN && box.depth() >= Span.GRAIN
                    ? Optional.of(box)
                    : value.wrong(Phrase.of("mend.rect"), "terrain.no-size"));
  }

  private Optional<List<Double>> numbers(Value value, int count, String otherwise, String mend) {
    int parts = value.node() instanceof Node.Items list ? list.items().size() : 0;
    if (parts != count) {
      return value.wrong(
          Phrase.of(parts > count && parts <= 2 * count ? "mend.comma-in-point" : mend), otherwise);
    }
    return Optional.of(value.items(this::coordinate)).filter(numbers -> numbers.size() == count);
  }

  private Optional<Double> coordinate(Value value) {
    Optional<Double> along = value.required().amount("value.not-length").map(scale::of);
    return Math.abs(along.orElse(0.0)) > Limits.LENGTH
        ? value.wrong(null, "limit.length", value.typed(), Limits.LENGTH)
        : along.map(amount -> amount + 0.0); // Adding 0 turns -0 into 0.
  }

  static Optional<Double> facing(Value value) {
    String typed = value.typed();
    if (DIRECTIONS.contains(Names.key(typed))) {
      return Optional.of(90.0 * DIRECTIONS.indexOf(Names.key(typed)));
    }
    return value.text().isEmpty() || Length.parse(typed).isPresent()
        ? value.number()
        : value.wrong(Names.mend(typed, DIRECTIONS), "value.unknown-word", typed);
  }
}
