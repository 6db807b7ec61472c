package automa.tools.pocket;

import static java.util.stream.Collectors.joining;

import automa.engine.Engine;
import automa.engine.GameEvent;
import automa.engine.GameState;
import automa.engine.Input;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.engine.Step;
import automa.facts.Activation;
import automa.model.Change;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.Table;
import automa.space.Question;
import automa.view.Button;
import automa.view.ChangeView;
import automa.view.SceneWriter;
import automa.view.StepText;
import automa.view.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the engine every answer to every prompt of one activation, and keeps what it says. */
final class Walk {
  /** About five minutes' work, for the whole file. */
  static final int MOST_PROMPTS = 400_000;

  private static final int MOST_DEPTH = 40;

  private final Shared shared;
  private final Card card;
  private final Engine engine;
  private final Words words;
  private final String actor;
  private final int done;
  private final Map<String, Integer> asked = new HashMap<>();
  private int prompts;

  /**
   * What all the walks of one file share.
   *
   * @param whoIsRallied the rules for that, in words
   * @param called each extra that a rally has called
   */
  record Shared(
      Words words,
      String whoIsRallied,
      Screens screens,
      Set<GameEvent.Called> called,
      LeftOut leftOut,
      AtomicInteger prompts) {}

  /** A screen, and the sides of each die of the rules' own that was read at or below it. */
  record Tree(int screen, Map<String, Integer> dice) {}

  /** Adds a link, and walks on from where it leads. */
  private interface Follower {
    void follow(Screen.Link link, Outcome next, @Nullable Table forgetful);

    default void accept(Screen.Link link, Outcome next) {
      follow(link, next, null);
    }
  }

  Walk(Shared shared, Card card, Activation.Kind kind) {
    this.shared = shared;
    this.card = card;
    actor = card.figure().name();
    engine = new Engine(card.planner(), Engine.Mode.ONE_ACTIVATION);
    words = shared.words();
    done = kind == Activation.Kind.RALLIED ? Screen.RALLIED : Screen.GANG;
  }

  int prompts() {
    return prompts;
  }

  Tree from(GameState state) {
    return arrive(state, engine.resume(state), 0, null);
  }

  /** What an input brought about is told on top of the screen for the state that it led to. */
  private Tree arrive(GameState before, Outcome outcome, int depth, @Nullable Table forgetful) {
    Map<String, Integer> dice = new TreeMap<>();
    List<GameEvent> events =
        outcome.events().stream()
            .takeWhile(event -> !(event instanceof GameEvent.GoEnded))
            .toList();
    List<String> notes = notes(events, dice);
    GameState state = outcome.state();
    Screen screen;
    if (state.acting().isEmpty()
        && !(actor.equals(state.turn().pick())
            && before.acting().isEmpty()
            && actor.equals(outcome.prompt().actor()))) {
      screen =
          new Screen(
              List.of(),
              List.of(),
              words.say("pocket.nothing"),
              List.of(),
              List.of(doneLink()),
              "",
              Screen.Changes.NONE);
      state = lastOfTheGo(outcome);
    } else {
      Tree tree =
          forgetful != null ? screen(outcome, depth, forgetful) : card.walked().get(bare(state));
      if (tree == null) {
        tree = screen(outcome, depth, null);
        card.walked().put(bare(state), tree);
      }
      dice.putAll(tree.dice());
      screen = shared.screens().get(tree.screen());
    }
    return new Tree(
        shared
            .screens()
            .add(screen.after(notes, List.of(), Screen.Changes.between(before, state, actor))),
        dice);
  }

  /** A turnover with no actions ends the go at once, and what follows that is no part of this. */
  private static GameState lastOfTheGo(Outcome outcome) {
    GameState state = outcome.state();
    boolean turnover =
        outcome.events().stream()
            .anyMatch(
                event ->
                    event instanceof GameEvent.Began began
                        && began.roll() != null
                        && began.roll().turnover());
    return outcome.events().stream()
        .flatMap(
            event ->
                event instanceof GameEvent.GoEnded ended
                    ? Stream.of(ended.table())
                    : Stream.empty())
        .findFirst()
        .map(
            table ->
                state
                    .withTable(table)
                    .withTurn(new GameState.Turn(1, Side.AUTOMA, turnover, "", 0)))
        .orElse(state);
  }

  /** Without what only tells how the dice fell. */
  private static GameState bare(GameState state) {
    GameState.Turn turn = state.turn();
    return acting(
            state,
            state.acting().stream().map(each -> GameState.Acting.of(each.activation())).toList())
        .withTurn(new GameState.Turn(1, turn.side(), false, turn.pick(), turn.failures()));
  }

  private static GameState acting(GameState state, List<GameState.Acting> acting) {
    return state.withActing(acting).withReminders(List.of()).withSwitches(List.of());
  }

  private Tree screen(Outcome shown, int depth, @Nullable Table forgetful) {
    Prompt prompt = shown.prompt();
    Need need = prompt.need();
    if (need instanceof Need.Fault fault) {
      throw fault.refusal();
    }
    count(need, depth);
    Map<String, Integer> dice = new TreeMap<>();
    List<String> notes = notes(prompt.events(), dice);
    List<Prompt.Proposed> steps =
        prompt.steps().stream()
            .takeWhile(step -> step.made().activation().character().equals(actor))
            .toList();
    GameState after =
        steps.size() < prompt.steps().size()
            ? prompt.steps().get(steps.size()).without()
            : prompt.after();
    card.gained().addAll(Screen.Changes.marks(after.table().figure(actor)));
    for (int taken = 1; taken <= steps.size(); taken++) {
      GameState tidied = tidied(prompt, taken, taken == 1 ? forgetful : null);
      if (tidied != null) {
        int events = taken < steps.size() ? steps.get(taken).events() : prompt.events().size();
        Tree rest = arrive(tidied, engine.resume(tidied), depth + 1, null);
        dice.putAll(rest.dice());
        Screen joined =
            shared
                .screens()
                .get(rest.screen())
                .after(
                    notes(prompt.events().subList(0, events), dice),
                    steps.stream().limit(taken).map(step -> order(step.made())).toList(),
                    Screen.Changes.between(shown.state(), tidied, actor));
        return new Tree(shared.screens().add(joined), dice);
      }
    }
    List<Screen.Link> links = new ArrayList<>();
    Follower follow =
        (link, next, forgetting) -> {
          Tree tree = arrive(after, next, depth + 1, forgetting);
          dice.putAll(tree.dice());
          links.add(link.to(tree.screen()));
        };
    List<Phrase> question = new ArrayList<>(List.of(Phrase.NONE));
    if (steps.stream().anyMatch(step -> step.step().calls())) {
      links.add(link(Phrase.NONE, Phrase.of("pocket.rallied")).to(Screen.RALLIED));
      goOn(
          acting(
              after.withFight(null),
              after.acting().stream().filter(each -> each.character().equals(actor)).toList()),
          links,
          follow);
    } else if (need instanceof Need.Roll roll) {
      question = SceneWriter.question(prompt);
      roll(shown, roll, follow);
    } else if (need instanceof Need.Ask answer) {
      Remark remark = Remark.at(engine, shown).orElse(null);
      if (remark == null) {
        question = ask(shown, answer.question(), follow);
      } else {
        Tree rest = arrive(remark.after(), engine.resume(remark.after()), depth + 1, null);
        dice.putAll(rest.dice());
        question =
            Stream.concat(Stream.of(answer.question().text()), answer.question().hints().stream())
                .toList();
        links.addAll(screen(remark, remark.first, rest.screen()).links());
      }
    } else {
      if (need instanceof Need.FightResult fight && !fight.wanted().isEmpty()) {
        question.add(
            Phrase.of(
                "game.preference",
                actor,
                fight.wanted().stream()
                    .map(effect -> Phrase.of("effect." + Names.word(effect)))
                    .toList()));
      }
      question.set(0, steps.isEmpty() ? Phrase.of("pocket.nothing") : Phrase.NONE);
      goOn(after.withFight(null), links, follow);
    }
    return new Tree(
        shared
            .screens()
            .add(
                new Screen(
                    notes,
                    steps.stream().map(step -> order(step.made())).toList(),
                    say(question.get(0)),
                    question.stream().skip(1).map(this::say).toList(),
                    links,
                    "",
                    Screen.Changes.between(shown.state(), after, actor))),
        dice);
  }

  private Screen screen(Remark remark, Remark.Fork fork, int rest) {
    Question question = fork.question();
    if (question == null) {
      return shared
          .screens()
          .get(rest)
          .after(
              List.of(),
              fork.taken() ? List.of(order(remark.made)) : List.of(),
              Screen.Changes.NONE);
    }
    List<Screen.Link> links =
        IntStream.range(0, 2)
            .mapToObj(
                i ->
                    link(Phrase.NONE, question.answers().get(i).label())
                        .to(shared.screens().add(screen(remark, fork.answers().get(i), rest))))
            .toList();
    return new Screen(
        List.of(),
        List.of(),
        say(question.text()),
        question.hints().stream().map(this::say).toList(),
        links,
        "",
        Screen.Changes.NONE);
  }

  /** The state to go on from after so many steps, if that is not the one that the engine has. */
  private @Nullable GameState tidied(Prompt prompt, int taken, @Nullable Table forgetful) {
    GameEvent.Stepped made = prompt.steps().get(taken - 1).made();
    GameState state =
        taken < prompt.steps().size() ? prompt.steps().get(taken).without() : prompt.after();
    if (shared.leftOut().walked().isEmpty()
        || state.fight() != null
        || state.acting().size() != 1
        || state.acting().get(0).activation().done().size() <= made.activation().done().size()) {
      return null;
    }
    Table table =
        rest(state.table())
            .after(made, shared.leftOut().isPlain(made.step().rule()) ? null : forgetful);
    return table.equals(state.table()) ? null : state.withTable(table);
  }

  private TheRest rest(Table table) {
    return new TheRest(engine.planner(), words, actor, table);
  }

  private void count(Need need, int depth) {
    if (need instanceof Need.Ask answer) {
      asked.merge(say(answer.question().text()), 1, Integer::sum);
    }
    prompts++;
    if (shared.prompts().incrementAndGet() > MOST_PROMPTS || depth > MOST_DEPTH) {
      throw Refusal.of(
          "pocket.too-many-questions",
          MOST_PROMPTS,
          asked.entrySet().stream()
              .max(Map.Entry.comparingByValue())
              .map(Map.Entry::getKey)
              .orElse(""));
    }
  }

  private void goOn(GameState after, List<Screen.Link> links, Follower follow) {
    if (after.acting().isEmpty()) {
      links.add(doneLink());
    } else {
      follow.accept(link(Phrase.NONE, Phrase.of("pocket.go-on")), engine.resume(after));
    }
  }

  private void roll(Outcome shown, Need.Roll roll, Follower follow) {
    Activation idle = Activation.start(actor, roll.kind(), 0);
    String hits =
        IntStream.rangeClosed(1, 6)
            .filter(
                face ->
                    engine
                            .planner()
                            .judge(shown.state().table(), idle, List.of(face))
                            .answer()
                            .successes()
                        > 0)
            .mapToObj(String::valueOf)
            .collect(joining());
    for (Button button : Button.under(shown, words.scale())) {
      if (button.input() instanceof Input.Successes successes) {
        follow.accept(
            new Screen.Link(
                say(button.row()),
                say(button.label()),
                roll.rows().get(successes.row()).dice().count()
                    + " "
                    + successes.count()
                    + " "
                    + hits,
                0),
            engine.advance(shown, successes));
      }
    }
  }

  /** Gives the question and its hints. */
  private List<Phrase> ask(Outcome shown, Question question, Follower follow) {
    List<Question.Answer> answers = question.answers();
    if (isRally(shown)) {
      // The stand-in extras have no names to tap, so they are put forward all together.
      Outcome enough = shown;
      int extras = 0;
      for (; isRally(enough) && (extras == 0 || enough.prompt().steps().isEmpty()); extras++) {
        enough = engine.advance(enough, new Input.Choose(0));
      }
      follow.accept(link(Phrase.NONE, Phrase.of("ask.yes")), enough);
      follow.accept(
          link(Phrase.NONE, Phrase.of("ask.no")),
          engine.advance(shown, new Input.Choose(answers.size() - 1)));
      return List.of(Phrase.of("pocket.rally-question", extras));
    }
    for (int i = 0; i < answers.size(); i++) {
      follow.follow(
          link(answers.get(i).row(), answers.get(i).label()),
          engine.advance(shown, new Input.Choose(i)),
          i == 0 ? rest(shown.prompt().after().table()).forgetting(answers.get(0)) : null);
    }
    return Stream.concat(Stream.of(question.text()), question.hints().stream()).toList();
  }

  private static boolean isRally(Outcome shown) {
    return shown.prompt().need() instanceof Need.Ask asked
        && asked.question().kind() == Question.Kind.RALLY;
  }

  private Screen.Order order(GameEvent.Stepped made) {
    Step step = made.step();
    List<Phrase> effects = new ArrayList<>(ChangeView.beyond(made));
    if (step.chi() != 0) {
      effects.add(Phrase.of(step.chi() < 0 ? "pocket.pays" : "pocket.gains", Math.abs(step.chi())));
    }
    return new Screen.Order(
        say(
            step.calls()
                ? Phrase.of("pocket.rally", step.targets().size())
                : StepText.of(made, words)),
        say(effects),
        say(
            Stream.concat(
                    step.reasons().stream(),
                    Stream.of(Phrase.just(shared.whoIsRallied())).filter(any -> step.calls()))
                .toList()));
  }

  private List<String> notes(List<GameEvent> events, Map<String, Integer> dice) {
    List<Phrase> notes = new ArrayList<>();
    for (GameEvent event : events) {
      if (event instanceof GameEvent.RuleFailed failed) {
        throw failed.refusal();
      } else if (event instanceof GameEvent.DieRolled rolled) {
        dice.merge(rolled.roll().name(), rolled.roll().sides(), Math::min);
      } else if (event instanceof GameEvent.Called called) {
        shared.called().add(called);
      } else if (event instanceof GameEvent.Began began && began.roll() != null) {
        notes.addAll(began.roll().reminders());
      } else if (event instanceof GameEvent.Changed changed
          && changed.change() instanceof Change.AddChi chi) {
        notes.add(Phrase.of(chi.by() < 0 ? "pocket.pays" : "pocket.gains", Math.abs(chi.by())));
      } else {
        ChangeView.aside(event).ifPresent(notes::add);
      }
    }
    return notes.stream().map(this::say).toList();
  }

  private Screen.Link link(Phrase row, Phrase label) {
    return new Screen.Link(say(row), say(label), "", 0);
  }

  private Screen.Link doneLink() {
    return link(Phrase.NONE, Phrase.of("game.done")).to(done);
  }

  private String say(Phrase phrase) {
    return StandIn.untagged(words.say(phrase));
  }

  private String say(List<Phrase> phrases) {
    return StandIn.untagged(words.say(phrases));
  }
}
