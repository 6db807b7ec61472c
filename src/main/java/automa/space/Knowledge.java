package automa.space;

import automa.model.Change;
import automa.model.Figure;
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
import automa.space.Beliefs.Literal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** What follows from all that the player has said of a table. */
public record Knowledge(Table table, Scale scale, Ruler ruler) {
  /** With the ruler that suits the table. Slowing is as {@link MapRuler} takes it. */
  public static Knowledge of(Table table, Scale scale, ToIntFunction<Figure> slowing) {
    return table.layout() instanceof Layout.Mapped map
        ? new Knowledge(table, scale, new MapRuler(table, map, scale, slowing))
        : new Knowledge(table, scale, new Tape(table, (Layout.Measured) table.layout(), scale));
  }

  /** What follows from all that has been told. Anything that contradicts the rest is left out. */
  public Beliefs beliefs() {
    Beliefs beliefs = Beliefs.none();
    for (List<Literal> statement : literals(table.observations())) {
      beliefs = beliefs.andAny(statement).orElse(beliefs);
    }
    return beliefs;
  }

  /** Tests whether an answer could be true, given those before it. */
  public Predicate<Observations> possible() {
    Beliefs known = beliefs();
    return answer -> {
      Optional<Beliefs> beliefs = Optional.of(known);
      for (List<Literal> statement : literals(answer)) {
        beliefs = beliefs.flatMap(before -> before.andAny(statement));
      }
      return beliefs.isPresent();
    };
  }

  /** Takes an answer in. What it says of single pairs goes into their readings. */
  public Change tell(Observations answer) {
    Observations all = table.observations().and(answer);
    if (!(table.layout() instanceof Layout.Measured listed)) {
      return new Change.SetLayout(table.layout(), all);
    }
    Beliefs beliefs =
        new Knowledge(table.withObservations(all), scale, ruler).beliefs().withWhatIsForced();
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    for (List<Literal> statement : literals(all)) {
      for (Literal literal : statement) {
        literal.claim().pairs().forEach(pair -> readings.put(pair, narrow(listed, pair, beliefs)));
      }
    }
    Reading unlisted = listed.byEye() ? Reading.UNASKED : Reading.FAR;
    readings.values().removeIf(unlisted::equals);
    Set<Sighting.Kind> read = Set.of(Sighting.Kind.WITHIN, Sighting.Kind.IN_SIGHT);
    List<List<Sighting>> rest = new ArrayList<>(all.statements());
    rest.removeIf(any -> any.size() == 1 && read.contains(any.get(0).kind()));
    return new Change.SetLayout(listed.with(readings), new Observations(rest));
  }

  private Reading narrow(Layout.Measured listed, Pair pair, Beliefs beliefs) {
    Reading old = listed.between(pair);
    Span gap = beliefs.span(new Gap(pair, old.gap()));
    Optional<Boolean> seen = beliefs.flag(Claim.Flag.inSight(pair));
    Sight sight = seen.map(clear -> clear ? Sight.CLEAR : Sight.BLOCKED).orElse(old.sight());
    boolean touching = gap.most() <= scale.contact() && !old.jumpOnly();
    return new Reading(touching ? Span.exactly(0) : gap, sight, old.jumpOnly());
  }

  /** Makes a character's unlisted opponents unknown instead of far; empty if there are none. */
  public Optional<Change> lookAround(String character) {
    if (!(table.layout() instanceof Layout.Measured listed) || listed.byEye()) {
      return Optional.empty();
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    for (Figure opponent : table.opponentsOf(character)) {
      readings.putIfAbsent(new Pair(character, opponent.name()), Reading.UNASKED);
    }
    return readings.size() == listed.readings().size()
        ? Optional.empty()
        : Optional.of(new Change.SetLayout(listed.with(readings), table.observations()));
  }

  /** Any of the player's characters may have moved. */
  public Change forgetPlayer() {
    if (!(table.layout() instanceof Layout.Measured listed)) {
      return new Change.SetLayout(table.layout(), Observations.NOTHING);
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    for (Figure figure : table.player().characters()) {
      readings.keySet().removeIf(pair -> pair.has(figure.name()));
    }
    return new Change.SetLayout(new Layout.Measured(readings, true), Observations.NOTHING);
  }

  private List<List<Literal>> literals(Observations observations) {
    return observations.statements().stream()
        .filter(any -> any.stream().noneMatch(this::isRead))
        .map(
            any ->
                any.stream()
                    .filter(seen -> !isRead(seen.not()))
                    .map(seen -> new Literal(claim(seen), seen.holds()))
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
    Claim flag = new Claim.Flag(seen.holds() ? seen : seen.not());
    boolean mapped = table.layout() instanceof Layout.Mapped;
    return switch (seen.kind()) {
      case WITHIN -> mapped ? flag : new Claim.Within(gap(seen, 0), seen.limit());
      case NO_FARTHER -> new Claim.NoFarther(gap(seen, 0), gap(seen, 2));
      case IN_SIGHT -> Claim.Flag.inSight(new Pair(seen.of().get(0), seen.of().get(1)));
      case IN_MELEE, ABLE, COULD_ATTACK, BETWEEN -> flag;
      case UNUSUAL -> new Claim.Unusual(seen.of().get(0), seen.of().get(1));
    };
  }

  private Gap gap(Sighting seen, int first) {
    return ruler.gap(table.piece(seen.of().get(first)), table.piece(seen.of().get(first + 1)));
  }
}
