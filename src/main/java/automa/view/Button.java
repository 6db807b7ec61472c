package automa.view;

import static java.util.Objects.requireNonNull;

import automa.engine.Input;
import automa.engine.Modifier;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.model.Layout;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Scale;
import automa.model.Side;
import automa.space.Question;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An input as something to tap.
 *
 * @param about what tells it from others of its kind, or empty
 * @param row the heading of the buttons that it belongs with
 */
public record Button(Kind kind, String about, Phrase row, Phrase label, Input input) {
  private static final Map<Class<?>, Kind> PLAIN =
      Map.of(
          Input.Done.class,
          Kind.DONE,
          Input.EndTurn.class,
          Kind.END_TURN,
          Input.PutMapAway.class,
          Kind.BY_EYE,
          Input.Skip.class,
          Kind.SKIP,
          Input.FightDice.class,
          Kind.ROLL_FIGHT,
          Input.Dismiss.class,
          Kind.DISMISS,
          Input.Before.class,
          Kind.REACT);

  /** What a button does. */
  public enum Kind {
    SUCCESSES,
    ROLL,
    GO,
    ANSWER,
    RESULT,
    LOSER,
    SWITCH,
    KIND,
    ROLL_FIGHT,
    PICK,
    ACTIVATE,
    FAILED,
    ATTACK,
    DONE,
    END_TURN,
    BY_EYE,
    SKIP,
    REACT,
    DISMISS,
    ROLL_MORALE,
    ROLL_YOUR_MORALE,
    BEFORE,
    CANNOT,
    OTHER,
    REACTED,
    STOP
  }

  /** Its name in a request. */
  public String id() {
    return Names.word(kind) + (about.isEmpty() ? "" : ":" + about);
  }

  /** Those under the question. */
  public static List<Button> under(Outcome shown, Scale scale) {
    return shown.inputs().stream().map(input -> of(input, shown.prompt(), scale)).toList();
  }

  /** The ways of not taking one step. */
  public static List<Button> beside(Prompt prompt, int step) {
    return prompt.steps().get(step).instead().stream()
        .map(
            input ->
                plain(
                    input instanceof Input.Refuse
                        ? Kind.CANNOT
                        : input instanceof Input.Improvise
                            ? Kind.OTHER
                            : input instanceof Input.React ? Kind.REACTED : Kind.STOP,
                    String.valueOf(step),
                    new Input.AtStep(step, input)))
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
              Kind.SUCCESSES,
              rolled.row() + ":" + successes.count(),
              heading,
              row.dice().count() == 0 ? Phrase.of("game.no-dice") : Phrase.just(successes.count()),
              input)
          : new Button(
              Kind.ROLL, String.valueOf(rolled.row()), heading, Phrase.of("game.roll"), input);
    }
    if (input instanceof Input.Choose chosen && prompt.need() instanceof Need.Ask asked) {
      Question.Answer answer = asked.question().answers().get(chosen.index());
      return new Button(
          Kind.ANSWER, String.valueOf(chosen.index()), answer.row(), answer.label(), input);
    }
    if (input instanceof Input.FightResult result) {
      String effect = result.effect() == null ? "nothing" : result.effect();
      return new Button(
          Kind.RESULT,
          effect + ":" + result.loser(),
          Phrase.just(result.loser()),
          Phrase.of("effect." + effect),
          input);
    }
    if (input instanceof Input.NameAttacker attacker) {
      boolean named = prompt.need() instanceof Need.FightResult fight && fight.totals() != null;
      String heading = named ? "game.attacked-by-another" : "game.attacked-by";
      return chip(Kind.LOSER, heading, attacker.character(), input);
    }
    if (input instanceof Input.Switch flipped && prompt.need() instanceof Need.FightResult fight) {
      Modifier modifier = flipped.modifier();
      return new Button(
          Kind.SWITCH,
          requireNonNull(fight.totals()).unsure().indexOf(modifier) + ":" + flipped.copy(),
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
          Kind.KIND,
          kind.verb(),
          Phrase.of("fight.switches"),
          Phrase.of("fight.is." + kind.verb()),
          input);
    }
    if (input instanceof Input.Before before && before.input() instanceof Input.MoraleDice test) {
      return plain(
          test.side() == Side.AUTOMA ? Kind.ROLL_MORALE : Kind.ROLL_YOUR_MORALE, "", input);
    }
    if (input instanceof Input.Failed failed) {
      return chip(Kind.FAILED, "game.i-failed", failed.dice(), input);
    }
    if (input instanceof Input.Pick pick) {
      return chip(Kind.PICK, "game.roll-for", pick.character(), input);
    }
    if (input instanceof Input.Activate roll) {
      Phrase heading = Phrase.of("game.how-many-dice", prompt.after().turn().pick());
      return new Button(Kind.ACTIVATE, "" + roll.dice(), heading, Phrase.just(roll.dice()), input);
    }
    if (input instanceof Input.Attack attack && prompt.need() instanceof Need.PlayersMove move) {
      // By eye, one that is not known to be in reach may well be.
      boolean known =
          prompt.after().table().layout() instanceof Layout.Mapped || !move.inReach().isEmpty();
      boolean far = known && !move.inReach().contains(attack.target());
      return chip(Kind.ATTACK, far ? "game.i-attack-far" : "game.i-attack", attack.target(), input);
    }
    if (input instanceof Input.Actions actions) {
      return new Button(
          Kind.GO,
          "",
          prompt.need() instanceof Need.Roll
              ? Phrase.NONE
              : Phrase.of("game.next", rolling.actor()),
          Phrase.of("game.already-rolled", actions.count()),
          input);
    }
    return plain(requireNonNull(PLAIN.get(input.getClass())), "", input);
  }

  private static Button plain(Kind kind, String about, Input input) {
    return new Button(kind, about, Phrase.NONE, Phrase.of("game." + Names.word(kind)), input);
  }

  private static Button chip(Kind kind, String heading, Object value, Input input) {
    return new Button(kind, value.toString(), Phrase.of(heading), Phrase.just(value), input);
  }
}
