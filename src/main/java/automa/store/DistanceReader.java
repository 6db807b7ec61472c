package automa.store;

import automa.model.Layout;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Pair;
import automa.model.Phrase;
import automa.model.Reading;
import automa.model.Scale;
import automa.model.Sight;
import automa.model.Sighting;
import automa.model.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Reads the distances of a measured table. */
final class DistanceReader {
  private final DeclaredNames declared;
  private final Scale scale;
  private final Map<Pair, Reading> readings = new HashMap<>();
  private final Map<Pair, Integer> lines = new HashMap<>();

  DistanceReader(DeclaredNames declared, Scale scale) {
    this.declared = declared;
    this.scale = scale;
  }

  Layout.Measured read(Value distances, boolean byEye) {
    named(distances, (from, row) -> named(row, (to, cell) -> pair(from, to, cell)));
    return new Layout.Measured(readings, byEye);
  }

  /** What the player said in a game, as its table was written down. */
  Observations observations(Value statements) {
    return new Observations(
        statements.items(
            any -> Optional.of(any.items(this::sighting)).filter(all -> !all.isEmpty())));
  }

  private Optional<Sighting> sighting(Value entry) {
    Fields fields = entry.fields("kind", "of", "limit", "holds");
    List<String> of = fields.get("of").words(declared::resolve);
    double limit = fields.get("limit").length().map(scale::of).orElse(0.0);
    boolean holds = fields.get("holds").flag().orElse(true);
    Optional<Sighting.Kind> kind = fields.get("kind").required().choice(Sighting.Kind.class);
    if (kind.isPresent() && of.size() != kind.get().names()) {
      return fields.get("of").wrong(null, "distance.names", kind.get().names());
    }
    return kind.map(each -> new Sighting(each, of, limit, holds));
  }

  /** Goes through a mapping keyed by names. One that is unknown is passed on as empty. */
  private void named(Value mapping, BiConsumer<String, Value> each) {
    Map<String, Integer> seen = new HashMap<>();
    for (Value entry : Fields.entries(mapping, key -> declared.find(key).isPresent())) {
      Integer first = seen.putIfAbsent(Names.key(entry.label()), entry.line());
      if (first != null) {
        entry.wrong(Phrase.of("mend.keep-one"), "key.repeated", first);
      } else if (declared.find(entry.label()).isPresent()
          || !Names.key(entry.label()).equals("notes")) {
        each.accept(declared.resolve(entry.label(), entry).orElse(""), entry);
      }
    }
  }

  private void pair(String from, String to, Value cell) {
    Optional<Reading> reading = reading(cell);
    if (reading.isEmpty() || from.isEmpty() || to.isEmpty()) {
      return;
    }
    if (from.equals(to)) {
      cell.wrong(null, "distance.to-itself");
      return;
    }
    Pair pair = new Pair(from, to);
    Reading first = readings.putIfAbsent(pair, reading.get());
    int firstLine = lines.computeIfAbsent(pair, unused -> cell.line());
    if (first != null && !first.equals(reading.get())) {
      cell.wrong(Phrase.of("mend.keep-one"), "distance.disagrees", from, firstLine);
    }
  }

  private Optional<Reading> reading(Value cell) {
    if (!cell.isMapping()) {
      return gap(cell, false).map(gap -> new Reading(gap, Sight.CLEAR, false));
    }
    Fields fields = cell.fields("distance", "atLeast", "atMost", "sight", "jumpOnly", "notes");
    Value seen = fields.get("sight");
    Sight sight =
        seen.is("unknown") ? Sight.UNKNOWN : seen.flag().orElse(true) ? Sight.CLEAR : Sight.BLOCKED;
    boolean jumpOnly = fields.flag("jumpOnly");
    Optional<Span> span =
        fields.has("atLeast") || fields.has("atMost")
            ? range(fields, cell)
            : gap(fields.get("distance").required(), jumpOnly);
    return span.map(gap -> new Reading(gap, sight, jumpOnly));
  }

  private Optional<Span> range(Fields fields, Value cell) {
    double least = fields.get("atLeast").length().map(scale::of).orElse(0.0);
    double most = fields.get("atMost").length().map(scale::of).orElse(Double.POSITIVE_INFINITY);
    return least > most || fields.has("distance")
        ? cell.wrong(null, "distance.range")
        : Optional.of(new Span(least, most));
  }

  private Optional<Span> gap(Value value, boolean jumpOnly) {
    if (value.is("contact")) {
      return Optional.of(Span.exactly(0));
    }
    return value
        .length()
        .map(length -> Span.snap(scale.of(length)))
        .map(gap -> Span.exactly(gap <= scale.contact() && !jumpOnly ? 0 : gap));
  }
}
