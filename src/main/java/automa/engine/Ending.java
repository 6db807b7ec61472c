package automa.engine;

import automa.facts.AgendaGroup;
import automa.facts.Order;
import automa.model.Phrase;
import automa.model.Side;
import automa.model.Table;
import automa.space.Claim;
import automa.space.EyeQuestions;
import automa.space.Question;
import automa.space.Supposition;
import java.util.List;
import java.util.Optional;

/** Whether a game is over, and what must be asked to know that. */
record Ending(Planner planner, Table table) {
  /** Enough for a few carriers and ways out. Past it, the player is asked. */
  private static final int WORK = 20_000;

  /** With whatever is open taken to be far. */
  Ruling<Optional<Need.GameOver>> known() {
    String called = table.mission().called();
    if (called.isEmpty()) {
      return planner
          .orders(table, Side.AUTOMA, AgendaGroup.GAME_END, null, List.of())
          .map(orders -> orders.stream().findFirst().map(Need.GameOver::by));
    }
    Side winner =
        Side.GANGS.stream().filter(side -> side.key().equals(called)).findFirst().orElse(null);
    Phrase why = Phrase.of(winner == Side.AUTOMA ? "game.conceded" : "game.called");
    return Ruling.of(Optional.of(new Need.GameOver(winner, List.of(why), "called")), List.of());
  }

  /** The first thing that is open, of those on which the winner hangs. */
  Optional<Question> question() {
    TableContext shared = planner.about(table);
    if (!table.mission().called().isEmpty()
        || !shared.hasRules(AgendaGroup.GAME_END, Side.AUTOMA)) {
      return Optional.empty();
    }
    Supposition first = new Supposition(shared.known, false, WORK);
    Optional<String> verdict = verdict(shared, first);
    List<Supposition> others = first.others();
    for (int i = 0; i < others.size(); i++) {
      if (differs(shared, others.get(i), verdict)) {
        Claim claim = first.forks().get(i).claim();
        return Optional.of(
            claim instanceof Claim.Unusual own
                ? Question.of(own)
                : new EyeQuestions(shared.scale, "").plainly((Claim.Visible) claim));
      }
    }
    return Optional.empty();
  }

  private boolean differs(TableContext shared, Supposition other, Optional<String> verdict) {
    return other.spent()
        || !verdict(shared, other).equals(verdict)
        || other.others().stream().anyMatch(next -> differs(shared, next, verdict));
  }

  private Optional<String> verdict(TableContext shared, Supposition supposition) {
    Evaluation rules = new Evaluation(shared, Side.AUTOMA, supposition, planner.canAsk());
    return rules.fire(AgendaGroup.GAME_END, null, List.of()).stream()
        .findFirst()
        .map(Order.Draft::verb);
  }
}
