package automa.engine;

import static java.util.Objects.requireNonNullElse;

import automa.facts.Activation;
import automa.facts.AgendaGroup;
import automa.facts.Orders;
import automa.facts.Roll;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Rank;
import automa.model.RuleQuestion;
import automa.model.Scale;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What the player's own figures do, in their go or in a reaction. */
record PlayersMoves(Transition game) {
  /** The most that a figure may roll, with one more for a protagonist that has focused. (game) */
  private static final int MOST_DICE = 3;

  Prompt inTheirGo() {
    List<Input> choices = new ArrayList<>();
    Table table = game.table();
    Figure picked =
        table.player().find(game.state.turn().pick()).filter(Piece::inPlay).orElse(null);
    if (picked != null) {
      int most = MOST_DICE + (picked.rank() == Rank.PROTAGONIST ? 1 : 0);
      IntStream.rangeClosed(1, most).mapToObj(Input.Activate::new).forEach(choices::add);
    }
    if (game.engine.attended() && !game.state.turn().turnover()) {
      waiting().stream().map(Input.Pick::new).forEach(choices::add);
      if (!new Rolling(game).candidates().isEmpty()) {
        IntStream.rangeClosed(1, MOST_DICE + 1).mapToObj(Input.Failed::new).forEach(choices::add);
      }
    }
    List<Input> last = new ArrayList<>(List.of(new Input.EndTurn()));
    if (table.layout() instanceof Layout.Mapped
        && !game.planner.ruleSet().needsMap(table.packs())) {
      last.add(new Input.PutMapAway());
    }
    return prompt(false, choices, last);
  }

  Prompt inAReaction() {
    return prompt(true, List.of(), List.of(new Input.Done()));
  }

  /** The attacks come between the other choices, with those in reach first. */
  private Prompt prompt(boolean reaction, List<Input> first, List<Input> last) {
    Table table = game.table();
    List<Figure> targets = new ArrayList<>(table.automa().inPlay());
    targets.addAll(table.neutrals().inPlay());
    Set<String> inReach = new HashSet<>();
    for (Figure attacker : game.engine.attended() ? attackers() : List.<Figure>of()) {
      // It may not have made its moves on the map yet.
      int moves = Math.max(0, requireNonNullElse(attacker.find(Figure.ACTIONS), 0) - 1);
      targets.stream()
          .filter(target -> reaches(attacker, target, moves))
          .forEach(target -> inReach.add(target.name()));
    }
    targets.sort(Comparator.comparing(target -> !inReach.contains(target.name())));
    List<Input> choices = new ArrayList<>(first);
    targets.forEach(target -> choices.add(new Input.Attack(target.name())));
    choices.addAll(last);
    return Prompt.of("", game.state, new Need.PlayersMove(reaction, choices, inReach));
  }

  /** Those that have yet to activate. */
  private List<String> waiting() {
    return game.table().player().inPlay().stream()
        .filter(figure -> !figure.has(State.ACTIVATED))
        .map(Figure::name)
        .toList();
  }

  /** The figure that has been rolled for, while it may have an action left. */
  Optional<Figure> acting() {
    return game.table().player().inPlay().stream()
        .filter(figure -> game.state.turn().side() == Side.PLAYER && figure.has(State.ACTIVATED))
        .filter(figure -> requireNonNullElse(figure.find(Figure.ACTIONS), 0) > 0)
        .findFirst();
  }

  /** The rules say what the dice mean. Whether to pay to cancel a turnover is not theirs to say. */
  void activate(int dice) {
    String name = game.state.turn().pick();
    List<Integer> faces = game.roll(dice);
    Roll roll = game.planner.successes(game.table(), name, faces).answer();
    boolean turnover =
        game.planner.offers(game.table(), AgendaGroup.ROLL, name, roll).answer().stream()
            .anyMatch(order -> order.verb().equals(Orders.TURNOVER));
    game.state = game.state.withTurn(game.state.turn().turningOver(turnover));
    fail(roll.failures());
    game.apply(Change.mark(name, State.ACTIVATED, true));
    game.apply(new Change.SetField<>(name, Figure.ACTIONS, roll.successes()));
    game.note("game.you-rolled", name, faces, Phrase.of("plan.actions", roll.successes()));
    if (turnover) {
      game.note("log.turnover");
    }
  }

  /** A new roll, so whoever was acting has finished. */
  void fail(int dice) {
    mayHaveMoved();
    acting()
        .ifPresent(last -> game.apply(new Change.SetField<>(last.name(), Figure.ACTIONS, null)));
    game.state = game.state.withTurn(game.state.turn().picking("").failing(dice));
  }

  void react() {
    game.state = game.state.with(game.state.current().with(GameState.Reaction.UNDER_WAY));
    List<Figure> stars = protagonists();
    stars.forEach(star -> game.apply(new Change.Move(star.name(), null)));
    if (stars.isEmpty()) {
      mayHaveMoved();
    }
  }

  void endReaction() {
    if (game.state.reaction() == GameState.Reaction.UNDER_WAY) {
      game.state = game.state.with(game.state.current().with(GameState.Reaction.NONE));
    }
  }

  void attack(String target) {
    if (game.state.acting().isEmpty()) {
      mayHaveMoved();
    }
    List<Figure> able = new ArrayList<>(attackers());
    if (able.size() > 1) {
      able.removeIf(figure -> !reaches(figure, game.table().figure(target), 0));
    }
    game.state = game.state.withFight(Fight.between(target, ""));
    if (able.size() == 1) {
      new Fighting(game).name(able.get(0).name());
    }
    acting()
        .ifPresent(
            figure ->
                game.apply(
                    new Change.SetField<>(
                        figure.name(), Figure.ACTIONS, figure.get(Figure.ACTIONS) - 1)));
    new Fighting(game).defend(Activation.start(target, Activation.Kind.DEFENCE, 0));
  }

  /** The player moves figures without a word, so nothing known of them still holds. */
  void mayHaveMoved() {
    if (game.engine.attended()) {
      game.apply(game.planner.knowledge(game.table()).forgetPlayer());
      Table table = game.table();
      new Expiry(game)
          .answers(
              RuleQuestion.Lasts.MOVE,
              piece ->
                  table.layout() instanceof Layout.Measured
                      && table.player().find(piece).isPresent());
    }
  }

  /** Those of whom one makes the next attack. */
  private List<Figure> attackers() {
    return game.state.acting().isEmpty()
        ? acting().map(List::of).orElse(game.table().player().inPlay())
        : protagonists();
  }

  /** Whether it is known to be in contact or in range, after so many moves. */
  private boolean reaches(Figure attacker, Figure target, int moves) {
    Scale scale = game.planner.scale(game.table());
    Length range = attacker.range();
    double reach = moves * scale.of(scale.move(attacker)) + (range == null ? 0 : scale.of(range));
    return game.planner.knowledge(game.table()).ruler().gap(attacker, target).span().most()
        <= reach;
  }

  private List<Figure> protagonists() {
    return game.table().player().inPlay().stream()
        .filter(figure -> figure.rank() == Rank.PROTAGONIST)
        .toList();
  }
}
