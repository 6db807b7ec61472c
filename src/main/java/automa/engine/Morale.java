package automa.engine;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Casualty;
import automa.facts.Opponent;
import automa.facts.Order;
import automa.facts.Roll;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Limits;
import automa.model.Phrase;
import automa.model.Point;
import automa.model.Ruler;
import automa.model.Side;
import automa.model.Span;
import automa.model.State;
import automa.model.Travel;
import java.util.List;

/** A gang's losses, and the tests of morale that they call for. */
record Morale(Transition game, Side side) {

  void lost(Figure casualty) {
    Gang gang = game.table().gang(side);
    int atFirst = gang.characters().size() + gang.get(Gang.REMOVED).size();
    int left = (int) gang.characters().stream().filter(figure -> !figure.has(State.OUT)).count();
    Casualty loss = new Casualty(casualty.name(), casualty.rank(), left, atFirst);
    // However many rules call for a test, one loss is one test.
    for (Order.Draft test :
        game.consult(AgendaGroup.MORALE, side, null, loss).stream().limit(1).toList()) {
      if (game.engine.mode() == Engine.Mode.SELF_PLAY) {
        test(List.of());
      } else {
        game.remind(new Reminder(requireNonNull(test.reason()), side, true));
      }
    }
  }

  /** Rolls the tests that the player has been reminded of. */
  void rollReminded(List<Integer> faces) {
    List<Reminder> reminders = game.state.reminders();
    game.state =
        game.state.withReminders(reminders.stream().filter(each -> each.side() != side).toList());
    reminders.stream()
        .filter(each -> each.side() == side && each.moraleTest())
        .forEach(each -> test(faces));
  }

  private void test(List<Integer> given) {
    List<Figure> tested = game.table().gang(side).inPlay();
    int start = game.events.size();
    int fled = 0;
    for (Figure figure : tested) {
      String name = figure.name();
      int dice =
          game.table().inPlay(name)
              ? game.take(game.planner.moraleDice(game.table(), name), side).count()
              : 0;
      if (dice > 0) {
        List<Integer> faces =
            given.isEmpty() ? game.roll(dice) : given.stream().limit(dice).toList();
        Roll roll = game.take(game.planner.successes(game.table(), name, faces), side);
        game.events.add(new GameEvent.MoraleRolled(name, faces, roll.failures()));
        List<Order.Draft> flights =
            game.consult(AgendaGroup.FLIGHT, side, Activation.of(name), roll);
        if (!flights.isEmpty() && game.table().inPlay(name)) {
          flee(name, Math.min(Limits.DICE, flights.get(0).number()));
          fled++;
        }
      }
    }
    if (fled > 0 && game.table().layout() instanceof Layout.Measured) {
      game.note("morale.way");
    }
    long out = tested.stream().filter(figure -> !game.table().inPlay(figure.name())).count();
    Phrase total = Phrase.of("morale.total", tested.size() - fled - out, fled, out);
    game.events.add(
        start,
        new GameEvent.Noted(side == Side.PLAYER ? Phrase.of("game.of-your-gang", total) : total));
  }

  private void flee(String name, int moves) {
    if (moves <= 0 || !game.table().inPlay(name) || game.table().opponentsOf(name).isEmpty()) {
      return;
    }
    Ranking.Best<Opponent> best = game.take(game.planner.threat(game.table(), name), side);
    String threat = best.candidate().name();
    Point start = game.table().figure(name).at();
    if (start == null) {
      // Nothing is measured for a flight, so where the distances are open it is told in words.
      List<String> maybe = best.contenders().stream().map(Opponent::name).toList();
      Object from =
          maybe.size() == 1
              ? threat
              : requireNonNullElse(best.reason(), Phrase.of("morale.one-of", maybe));
      game.apply(new Change.Move(name, null));
      game.note("morale.flees", name, moves, from);
      return;
    }
    boolean straight = true;
    for (int i = 0; i < moves; i++) {
      Ruler.Moved moved = game.planner.changes(game.table(), side).flight(name, threat);
      straight &= moved.travel().arrival() != Travel.Arrival.ASIDE;
      game.announce(moved.change());
    }
    Point end = requireNonNull(game.table().figure(name).at());
    String key =
        end.equals(start) ? "morale.cornered" : straight ? "morale.flees-to" : "morale.flees-aside";
    game.note(key, name, moves, threat, Span.exactly(end.x()), Span.exactly(end.y()));
  }
}
