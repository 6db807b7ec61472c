package automa.engine;

import automa.model.Change;
import automa.model.Manifest;
import automa.model.Piece;
import automa.model.RuleQuestion;
import automa.model.RuleSet;
import automa.model.State;
import automa.model.Table;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Ends states, answers and dice when their declarations say that their time is up. */
record Expiry(Transition game) {
  void answers(RuleQuestion.Lasts lasts, Predicate<String> ofPiece) {
    Table table = game.table();
    for (Piece piece : table.pieces().toList()) {
      for (String name : piece.get(Piece.ANSWERS).keySet()) {
        RuleQuestion question =
            game.planner.ruleSet().known(table.packs(), Manifest::questions, name);
        if (question != null && question.lasts() == lasts && ofPiece.test(piece.name())) {
          game.apply(new Change.SetAnswer(piece.name(), name, null));
        }
      }
    }
  }

  /** An activation lasts through those that it calls up or is interrupted by. */
  void activation() {
    if (game.state.acting().isEmpty()) {
      answers(RuleQuestion.Lasts.ACTIVATION, piece -> true);
      if (game.planner.ruleSet().rollsDice()) {
        game.apply(
            new Change.SetTable(game.table().withMission(game.table().mission().withNextDice())));
      }
    }
  }

  void activates(String character) {
    states(character)
        .filter(State::untilActivation)
        .forEach(state -> game.announce(state.on(character, null)));
  }

  void turn() {
    answers(RuleQuestion.Lasts.TURN, piece -> true);
    Table table = game.table();
    for (String character : table.pieces().map(Piece::name).sorted().toList()) {
      if (!game.engine.runs(table.sideOf(character))) {
        activates(character);
      }
      for (State state : states(character).toList()) {
        int left = table.piece(character).declaredStates().getOrDefault(state.name(), 0);
        if (left > 0) {
          game.announce(state.on(character, left == 1 ? null : left - 1));
        }
      }
    }
  }

  private Stream<State> states(String character) {
    Table table = game.table();
    RuleSet rules = game.planner.ruleSet();
    return table.piece(character).declaredStates().keySet().stream()
        .flatMap(name -> Stream.ofNullable(rules.known(table.packs(), Manifest::states, name)));
  }
}
