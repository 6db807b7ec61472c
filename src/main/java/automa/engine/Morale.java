package automa.engine;

import static java.util.Objects.requireNonNull;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Casualty;
import automa.facts.Order;
import automa.facts.Roll;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Limits;
import automa.model.Point;
import automa.model.Side;
import automa.model.Span;
import automa.model.Table;
import automa.words.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** A gang's losses, and the tests of morale that they call for. */
record Morale(Transition game, Side side) {
  /** The key of a reminder that stands for a test which is still to be rolled. */
  static final String TEST = "game.morale-test";

  void lost(Figure casualty) {
    Gang gang = game.table().gang(side);
    Casualty loss =
        new Casualty(
            casualty.name(),
            casualty.profile().rank(),
            gang.inPlay().size(),
            gang.characters().size() + gang.removed().size());
    for (Order.Draft test : game.consult(AgendaGroup.MORALE, side, null, loss)) {
      if (game.engine.mode() == Engine.Mode.SELF_PLAY) {
        test(List.of());
      } else {
        game.remind(Phrase.of(TEST, requireNonNull(test.reason())));
      }
    }
  }

  /** Rolls the tests that the player has been reminded of. */
  void rollReminded(List<Integer> faces) {
    List<Phrase> reminders = game.state.reminders();
    game.state = game.state.withReminders(Stream.empty());
    reminders.stream()
        .filter(reminder -> reminder.key().equals(TEST))
        .forEach(reminder -> test(faces));
  }

  private void test(List<Integer> given) {
    for (Figure figure : game.table().gang(side).inPlay()) {
      String name = figure.name();
      int dice =
          game.table().inPlay(name)
              ? game.take(game.planner.moraleDice(game.table(), name), side).count()
              : 0;
      if (dice > 0) {
        List<Integer> faces =
            given.isEmpty() ? game.roll(dice) : given.stream().limit(dice).toList();
        Roll roll = game.take(game.planner.successes(game.table(), name, faces), side);
        game.events.add(
            new GameEvent.Noted(Phrase.of("morale.rolled", name, faces, roll.failures())));
        game
            .consult(AgendaGroup.FLIGHT, side, Activation.start(name, Activation.Kind.OWN, 0), roll)
            .stream()
            .findFirst()
            .ifPresent(order -> flee(name, Math.min(Limits.DICE, order.number())));
      }
    }
  }

  private void flee(String name, int moves) {
    if (moves <= 0 || !game.table().inPlay(name) || game.table().opponentsOf(name).isEmpty()) {
      return;
    }
    for (int i = 0; i < moves; i++) {
      game.apply(game.planner.effects(game.table(), side).flight(name));
    }
    Table table = game.table();
    Point end = table.figure(name).at();
    game.events.add(
        new GameEvent.Noted(
            end == null
                ? Phrase.of("morale.flees", name, moves)
                : Phrase.of(
                    "morale.flees-to", name, moves, Span.exactly(end.x()), Span.exactly(end.y()))));
  }
}
