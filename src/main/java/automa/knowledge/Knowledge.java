package automa.knowledge;

import automa.model.Gap;
import automa.model.Layout;
import automa.model.Observations;
import automa.model.Pair;
import automa.model.Reading;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Sight;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Keeps a table in step with what the player says of it, and with what has moved since. */
public record Knowledge(Table table, Scale scale, Ruler ruler) {
  /** What follows from all that has been told. Anything that contradicts the rest is left out. */
  public Beliefs beliefs() {
    Beliefs beliefs = Beliefs.NONE;
    for (List<Beliefs.Side> statement : sides(table.observations())) {
      beliefs = beliefs.andAny(statement).orElse(beliefs);
    }
    return beliefs;
  }

  /** Tests whether an answer could be true, given those before it. */
  public Predicate<Observations> possible() {
    Beliefs known = beliefs();
    return answer -> {
      Optional<Beliefs> beliefs = Optional.of(known);
      for (List<Beliefs.Side> statement : sides(answer)) {
        beliefs = beliefs.flatMap(before -> before.andAny(statement));
      }
      return beliefs.isPresent();
    };
  }

  /** The table with an answer taken in. What it says of single pairs goes into their readings. */
  public Table tell(Observations answer) {
    Table observations = table.with(table.observations().and(answer));
    if (!(table.layout() instanceof Layout.Measured listed)) {
      return observations;
    }
    Beliefs beliefs = new Knowledge(observations, scale, ruler).beliefs().withWhatIsForced();
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    for (List<Beliefs.Side> statement : sides(observations.observations())) {
      for (Beliefs.Side side : statement) {
        side.claim().pairs().forEach(pair -> readings.put(pair, narrow(listed, pair, beliefs)));
      }
    }
    readings
        .values()
        .removeIf(reading -> reading.equals(listed.byEye() ? Reading.UNASKED : Reading.FAR));
    Set<Sighting.Kind> read = Set.of(Sighting.Kind.WITHIN, Sighting.Kind.IN_SIGHT);
    return observations
        .with(listed.with(readings))
        .with(
            new Observations(
                observations.observations().statements().stream()
                    .filter(any -> any.size() > 1 || !read.contains(any.get(0).kind()))
                    .toList()));
  }

  private Reading narrow(Layout.Measured listed, Pair pair, Beliefs beliefs) {
    Reading old = listed.between(pair);
    Span gap = beliefs.span(new Gap(pair, old.gap()));
    Sight sight =
        beliefs
            .flag(Claim.Flag.inSight(pair))
            .map(clear -> clear ? Sight.CLEAR : Sight.BLOCKED)
            .orElse(old.sight());
    return new Reading(
        gap.most() <= scale.contact() && !old.jumpOnly() ? Span.exactly(0) : gap,
        sight,
        old.jumpOnly());
  }

  /** The table once a piece has gone somewhere that we were not told. */
  public Table forget(String piece) {
    Table withoutMelees = withoutMelees();
    withoutMelees =
        withoutMelees.with(withoutMelees.observations().without(seen -> seen.of().contains(piece)));
    if (!(table.layout() instanceof Layout.Measured listed)) {
      return withoutMelees;
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    readings.keySet().removeIf(pair -> pair.has(piece));
    if (!listed.byEye()) {
      table
          .pieces()
          .filter(other -> !other.name().equals(piece))
          .forEach(other -> readings.put(new Pair(piece, other.name()), Reading.UNASKED));
    }
    return withoutMelees.with(listed.with(readings));
  }

  /** The table with a character's unlisted opponents unknown instead of far. */
  public Table lookAround(String character) {
    if (!(table.layout() instanceof Layout.Measured listed) || listed.byEye()) {
      return table;
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    table
        .player()
        .inPlay()
        .forEach(
            opponent ->
                readings.putIfAbsent(new Pair(character, opponent.name()), Reading.UNASKED));
    return table.with(listed.with(readings));
  }

  /** The table once any of the player's characters may have moved. */
  public Table forgetOpponents() {
    Table untold = table.with(Observations.NOTHING);
    if (!(table.layout() instanceof Layout.Measured listed)) {
      return untold;
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    table
        .player()
        .characters()
        .forEach(opponent -> readings.keySet().removeIf(pair -> pair.has(opponent.name())));
    return untold.with(new Layout.Measured(readings, true));
  }

  /** The table once someone has come or gone: who is in melee, or could attack, may differ. */
  public Table withoutMelees() {
    return table.with(table.observations().without(seen -> seen.of().size() == 1));
  }

  /** The table once the player has said that there is no walking to a goal. */
  public Table noWalk(String from, String to) {
    if (!(table.layout() instanceof Layout.Measured listed)) {
      return table;
    }
    Pair pair = new Pair(from, to);
    Reading old = listed.between(pair);
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    readings.put(pair, new Reading(old.gap(), old.sight(), true));
    return table.with(listed.with(readings));
  }

  private List<List<Beliefs.Side>> sides(Observations observations) {
    return observations.statements().stream()
        .filter(any -> any.stream().noneMatch(this::isRead))
        .map(
            any ->
                any.stream()
                    .filter(seen -> !isRead(seen.not()))
                    .map(seen -> new Beliefs.Side(claim(seen), seen.holds()))
                    .toList())
        .toList();
  }

  /** Whether the table's own readings already say this of a line of sight. */
  private boolean isRead(Sighting seen) {
    return seen.kind() == Sighting.Kind.IN_SIGHT
        && ruler.sight(table.piece(seen.of().get(0)), table.piece(seen.of().get(1)))
            == (seen.holds() ? Sight.CLEAR : Sight.BLOCKED);
  }

  private Claim claim(Sighting seen) {
    return switch (seen.kind()) {
      case WITHIN ->
          table.layout() instanceof Layout.Mapped
              ? new Claim.Flag(seen.holds() ? seen : seen.not())
              : new Claim.Within(gap(seen, 0), seen.limit());
      case NO_FARTHER -> new Claim.NoFarther(gap(seen, 0), gap(seen, 2));
      case IN_SIGHT -> Claim.Flag.inSight(new Pair(seen.of().get(0), seen.of().get(1)));
      case IN_MELEE, ABLE -> new Claim.Flag(seen.holds() ? seen : seen.not());
    };
  }

  private Gap gap(Sighting seen, int first) {
    return ruler.gap(table.piece(seen.of().get(first)), table.piece(seen.of().get(first + 1)));
  }
}
