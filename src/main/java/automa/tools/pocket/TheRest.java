package automa.tools.pocket;

import automa.engine.GameEvent;
import automa.engine.Planner;
import automa.engine.Step;
import automa.model.Change;
import automa.model.Entry;
import automa.model.Layout;
import automa.model.Observations;
import automa.model.Pair;
import automa.model.Piece;
import automa.model.Reading;
import automa.model.Sighting;
import automa.model.Table;
import automa.space.Claim;
import automa.space.Question;
import automa.view.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what is known of a stand-in for all the rest true of every one of them. When an answer
 * picks one out, that one keeps the name, and a new stand-in takes over the others.
 */
record TheRest(Planner planner, Words words, String actor, Table table) {

  /** The answer, with the changes that bring on a new stand-in if it picks a piece out. */
  Question.Answer after(Question.Answer answer) {
    List<Change> changes = new ArrayList<>(answer.changes());
    Table grown = table;
    Observations says = answer.says();
    for (Piece piece : table.pieces().toList()) {
      StandIn old = StandIn.of(piece.name()).orElse(StandIn.NEAREST);
      if (StandIn.isTheRest(table, piece.name())
          && old.number() < StandIn.HIGHEST
          && picksOut(answer.says(), piece.name())) {
        String next = old.next().name(words);

        Piece fresh =
            piece.with(Entry.NAME, next).with(Piece.STATES, Map.of()).with(Piece.ANSWERS, Map.of());
        Change put = new Change.Add(table.sideOf(piece.name()), List.of(fresh));
        changes.add(put);
        grown = alike(piece.name(), next, grown).applyTo(put.applyTo(grown));
        says =
            says.and(noNearerOneFits(answer.says(), piece.name(), next))
                .and(Observations.that(new Claim.Unusual(piece.name(), Glance.THERE).sighting()));
      }
    }
    if (changes.size() > answer.changes().size()) {
      changes.add(planner.knowledge(grown).tell(says));
    }
    return new Question.Answer(answer.row(), answer.label(), answer.says(), changes);
  }

  /** Whether it says something that could not be so if there were no such piece. */
  private static boolean picksOut(Observations says, String piece) {
    return says.statements().stream()
        .anyMatch(any -> any.stream().allMatch(seen -> needs(seen, piece)));
  }

  private static boolean needs(Sighting seen, String piece) {
    return seen.kind() == Sighting.Kind.NO_FARTHER
        ? seen.of().subList(seen.holds() ? 0 : 2, seen.holds() ? 2 : 4).contains(piece)
        : seen.holds() && seen.of().contains(piece);
  }

  /** Gives the one all that is known of the other. */
  private static Change alike(String old, String next, Table known) {
    Layout.Measured listed = (Layout.Measured) known.layout();
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    for (Pair pair : listed.readings().keySet()) {
      if (pair.has(old)) {
        readings.put(new Pair(next, pair.without(old)), listed.readings().get(pair));
      }
    }
    Observations copies = known.observations().renaming(name -> name.equals(old) ? next : name);
    return new Change.SetLayout(listed.with(readings), known.observations().and(copies));
  }

  private Observations noNearerOneFits(Observations says, String old, String next) {
    Stream<Sighting> unfit =
        says.statements().stream()
            .filter(any -> any.size() == 1 && any.get(0).of().contains(old))
            .map(any -> any.get(0).renaming(name -> name.equals(old) ? next : name).not());
    return Observations.anyOf(
        Stream.concat(unfit, Stream.of(Sighting.noFarther(actor, old, next))));
  }

  /**
   * This table with nothing said of whatever an answer says of other pieces; null if it says
   * nothing of them. A step that names none of them can go on from there, which keeps the branches
   * few.
   */
  @Nullable Table forgetting(Question.Answer answer) {
    Set<String> asked =
        answer.says().statements().stream()
            .flatMap(List::stream)
            .filter(seen -> seen.kind() == Sighting.Kind.UNUSUAL && !seen.of().contains(actor))
            .map(seen -> seen.of().get(1))
            .filter(question -> !question.equals(Glance.THERE))
            .collect(Collectors.toSet());
    Predicate<Sighting> ofOthers =
        seen -> !seen.of().contains(actor) && seen.of().stream().anyMatch(asked::contains);
    return asked.isEmpty() ? null : without(ofOthers);
  }

  private Table without(Predicate<Sighting> stale) {
    return table.withObservations(table.observations().without(stale));
  }

  /**
   * The table to go on from after a step, which left this one.
   *
   * @param forgetful the one before the step, from {@link #forgetting}; or null
   */
  Table after(GameEvent.Stepped made, @Nullable Table forgetful) {
    Step step = made.step();
    List<Change> changes = step.effects();
    if (forgetful != null
        && step.targets().isEmpty()
        && changes.stream().allMatch(change -> StandIn.of(change.piece()).isEmpty())) {
      return Change.applyAll(changes, forgetful);
    }
    if (StandIn.on(table, StandIn.Role.USABLE).noneMatch(step.target()::equals)) {
      return table;
    }
    // The feature that it went to, or used, may be any that a house rule knows by another name.
    List<String> others = StandIn.on(table, StandIn.Role.FEATURE).toList();
    if (step.travel() == null) {
      return without(seen -> others.contains(seen.of().get(0)) && Glance.isAboutUse(seen));
    }
    return table.withReadings(
        readings -> others.forEach(other -> readings.remove(new Pair(actor, other))));
  }
}
