package automa.engine;

import automa.facts.Activation;
import automa.model.Change;
import automa.model.Figure;
import automa.model.Layout;
import automa.model.Rank;
import automa.model.RuleQuestion;
import automa.model.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the player's own figures do, in their go or in a reaction. */
record PlayersMoves(Transition game) {
  private static final int MOST_FAILURES = 4;

  Prompt inTheirGo() {
    List<Input> choices = new ArrayList<>();
    if (game.engine.attended() && !new Rolling(game).candidates().isEmpty()) {
      IntStream.rangeClosed(1, MOST_FAILURES).mapToObj(Input.Failed::new).forEach(choices::add);
    }
    choices.addAll(attacks());
    choices.add(new Input.EndTurn());
    Table table = game.table();
    if (table.layout() instanceof Layout.Mapped
        && !game.planner.ruleSet().needsMap(table.packs())) {
      choices.add(new Input.PutMapAway());
    }
    return Prompt.of("", game.state, new Need.PlayersMove(false, choices));
  }

  Prompt inAReaction() {
    List<Input> choices = new ArrayList<>(attacks());
    choices.add(new Input.Done());
    return Prompt.of("", game.state, new Need.PlayersMove(true, choices));
  }

  void react() {
    game.state = game.state.with(game.state.current().with(GameState.Reaction.UNDER_WAY));
    List<String> stars = protagonists();
    stars.forEach(star -> game.apply(new Change.Move(star, null)));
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
    game.state = game.state.withFight(Fight.between(target, ""));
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

  private List<Input> attacks() {
    return Stream.concat(
            game.table().automa().inPlay().stream(), game.table().neutrals().inPlay().stream())
        .<Input>map(target -> new Input.Attack(target.name()))
        .toList();
  }

  private List<String> protagonists() {
    return game.table().player().inPlay().stream()
        .filter(figure -> figure.rank() == Rank.PROTAGONIST)
        .map(Figure::name)
        .toList();
  }
}
