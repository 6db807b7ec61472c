package automa.engine;

import automa.facts.Match;
import automa.facts.StandInFacts;
import automa.model.Pair;
import automa.model.Table;
import automa.space.Claim;
import automa.space.Replays;
import automa.space.Supposition;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out what must be asked before the answer to one decision can be given. */
record Doubts(TableContext shared, String actor, Proof.Decision rules) {

  /** None only if the answer has been shown to hold on every table that fits what is known. */
  List<Claim> about(Supposition first, Proof.Pass answer, List<String> targets) {
    Table table = shared.table;
    StandInFacts standIns = shared.planner.standIns();
    Replays replays =
        new Replays(
            supposition -> rules.decide(supposition, null).gist(),
            claim -> subjects(table, actor, claim).findFirst().orElse(actor),
            claim -> standIns == null || claim instanceof Claim.Visible,
            targets);
    List<Claim> found = new ArrayList<>();
    // Stand-ins need the proof's own example.
    BooleanSupplier disproved =
        () -> standIns == null && found.addAll(replays.doubts(first, answer.gist()));
    Proof proof = new Proof(rules, answer.gist(), (int) table.pieces().count(), disproved);
    Proof.OpenCase open =
        first.demands().isEmpty()
            ? proof.around(first, answer).orElse(null)
            : new Proof.OpenCase(first, answer.counted());
    if (open == null) {
      return List.of();
    }
    List<Claim> forked = first.forks().stream().map(Supposition.Fork::claim).toList();
    Supplier<List<Claim>> usual =
        () ->
            Stream.of(
                    found.isEmpty() ? replays.doubts(first, answer.gist()) : found,
                    open.claims(),
                    forked)
                .filter(claims -> !claims.isEmpty())
                .findFirst()
                .orElseThrow();
    Set<String> tried = open.tried().stream().map(Match::rule).collect(Collectors.toSet());
    return standIns == null ? usual.get() : standIns.doubts(table, proof.least(open), tried, usual);
  }

  /** The pieces that the player would go and look at to settle a claim. */
  static Stream<String> subjects(Table table, String actor, Claim claim) {
    List<Pair> pairs = claim.pairs();
    return pairs.isEmpty()
        ? claim.names().stream().limit(1)
        : pairs.stream().map(pair -> subject(table, actor, pair));
  }

  /** One end of a pair: not the actor, nor its friend. */
  private static String subject(Table table, String actor, Pair pair) {
    if (pair.has(actor)) {
      return pair.without(actor);
    }
    return table.gang(table.sideOf(actor)).find(pair.one()).isPresent() ? pair.other() : pair.one();
  }
}
