package automa.view;

import static java.util.Objects.requireNonNull;

import automa.engine.Input;
import automa.engine.Modifier;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.knowledge.Question;
import automa.model.Scale;
import automa.model.Side;
import automa.words.Names;
import automa.words.Phrase;
import automa.words.Refusal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An input as something to tap.
 *
 * @param id its name in a request: a word for what it does, and after colons, to what
 * @param row the heading of the buttons that it belongs with
 */
public record Button(String id, Phrase row, Phrase label, Input input) {
  /** Those under the question. */
  public static List<Button> under(Outcome shown, Scale scale) {
    return shown.inputs().stream().map(input -> of(input, shown.prompt(), scale)).toList();
  }

  /** The ways of not taking one step. */
  public static List<Button> beside(Prompt prompt, int step) {
    return prompt.steps().get(step).instead().stream()
        .map(
            input -> {
              String word =
                  input instanceof Input.Refuse
                      ? "cannot"
                      : input instanceof Input.Improvise
                          ? "other"
                          : input instanceof Input.React ? "reacted" : "stop";
              return new Button(
                  word + ":" + step,
                  Phrase.NONE,
                  Phrase.of("game." + word),
                  new Input.AtStep(step, input));
            })
        .toList();
  }

  public static Stream<Button> all(Outcome shown, Scale scale) {
    return Stream.concat(
        under(shown, scale).stream(),
        IntStream.range(0, shown.prompt().steps().size())
            .boxed()
            .flatMap(step -> beside(shown.prompt(), step).stream()));
  }

  public static Button find(String id, Outcome shown, Scale scale) {
    return all(shown, scale)
        .filter(button -> button.id().equals(id))
        .findFirst()
        .orElseThrow(() -> Refusal.of("request.button", id));
  }

  private static Button of(Input input, Prompt prompt, Scale scale) {
    Prompt rolling = prompt.rolling();
    if (input instanceof Input.Rolled rolled && rolling.need() instanceof Need.Roll roll) {
      Need.DiceRow row = roll.rows().get(rolled.row());
      Phrase dice =
          Phrase.of(
              "plan.dice",
              row.dice().count(),
              scale.quality(rolling.after().table().figure(rolling.actor())));
      Phrase own =
          roll.rows().size() == 1 ? dice : Phrase.of("game.dice-if", row.given().label(), dice);
      Phrase heading =
          prompt.need() instanceof Need.Roll
              ? own
              : Phrase.of("game.next-dice", rolling.actor(), own);
      return input instanceof Input.Successes successes
          ? new Button(
              "successes:" + rolled.row() + ":" + successes.count(),
              heading,
              row.dice().count() == 0 ? Phrase.of("game.no-dice") : Phrase.just(successes.count()),
              input)
          : new Button("roll:" + rolled.row(), heading, Phrase.of("game.roll"), input);
    }
    if (input instanceof Input.Answer chosen && prompt.need() instanceof Need.Answer asked) {
      Question.Answer answer = asked.question().answers().get(chosen.index());
      return new Button("answer:" + chosen.index(), answer.row(), answer.label(), input);
    }
    if (input instanceof Input.FightResult result) {
      String effect = result.effect() == null ? "nothing" : Names.word(result.effect());
      return new Button(
          "result:" + effect + ":" + result.loser(),
          Phrase.just(result.loser()),
          Phrase.of("effect." + effect),
          input);
    }
    if (input instanceof Input.NameAttacker attacker) {
      return chip("loser", "game.attacked-by", attacker.character(), input);
    }
    if (input instanceof Input.Switch flipped && prompt.need() instanceof Need.FightResult fight) {
      Modifier modifier = flipped.modifier();
      return new Button(
          "switch:"
              + requireNonNull(fight.totals()).unsure().indexOf(modifier)
              + ":"
              + flipped.copy(),
          Phrase.of("fight.switches"),
          Phrase.of(
              flipped.on() ? "fight.switch" : "fight.switched-on",
              modifier.on(),
              FightView.signed(modifier.by()),
              modifier.reason()),
          input);
    }
    if (input instanceof Input.AttackKind kind) {
      return new Button(
          "kind:" + kind.verb(),
          Phrase.of("fight.switches"),
          Phrase.of("fight.is." + kind.verb()),
          input);
    }
    if (input instanceof Input.Before before && before.input() instanceof Input.MoraleDice test) {
      String id = test.side() == Side.AUTOMA ? "roll-morale" : "roll-your-morale";
      return new Button(id, Phrase.NONE, Phrase.of("game." + id), input);
    }
    if (input instanceof Input.Failed failed) {
      return chip("failed", "game.i-failed", failed.dice(), input);
    }
    if (input instanceof Input.Attack attack) {
      return chip("attack", "game.i-attack", attack.target(), input);
    }
    if (input instanceof Input.Actions actions) {
      return new Button(
          "go",
          prompt.need() instanceof Need.Roll
              ? Phrase.NONE
              : Phrase.of("game.next", rolling.actor()),
          Phrase.of("game.already-rolled", actions.count()),
          input);
    }
    String id =
        requireNonNull(
            Map.of(
                    Input.Done.class,
                    "done",
                    Input.EndTurn.class,
                    "end-turn",
                    Input.PutMapAway.class,
                    "by-eye",
                    Input.Skip.class,
                    "skip",
                    Input.FightDice.class,
                    "roll-fight",
                    Input.Dismiss.class,
                    "dismiss",
                    Input.Before.class,
                    "react")
                .get(input.getClass()));
    return new Button(id, Phrase.NONE, Phrase.of("game." + id), input);
  }

  private static Button chip(String word, String heading, Object value, Input input) {
    return new Button(word + ":" + value, Phrase.of(heading), Phrase.just(value), input);
  }
}
