package automa.tools.pocket;

import automa.engine.Engine;
import automa.engine.GameEvent;
import automa.engine.GameState;
import automa.engine.GameState.Acting;
import automa.engine.Input;
import automa.engine.Need;
import automa.engine.Outcome;
import automa.engine.Prompt;
import automa.engine.Step;
import automa.facts.Activation;
import automa.model.Change;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.Table;
import automa.space.Question;
import automa.tools.pocket.Screen.Changes;
import automa.view.Button;
import automa.view.ChangeView;
import automa.view.SceneWriter;
import automa.view.StepText;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the engine every answer to every prompt of one activation, and keeps what it says. */
final class Walk {
  /** About five minutes' work, for the whole file. */
  static final int MOST_PROMPTS = 400_000;

  private static final int MOST_DEPTH = 40;

  private final Shared shared;
  private final Screens screens;
  private final Card card;
  private final Engine engine;
  private final Words words;
  private final String actor;
  private final int done;
  private final Map<String, Integer> asked = new HashMap<>();
  int prompts;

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
  }

  Walk(Shared shared, Card card, Activation.Kind kind) {
    this.shared = shared;
    this.card = card;
    screens = shared.screens();
    actor = card.figure().name();
    engine = new Engine(card.planner(), Engine.Mode.ONE_ACTIVATION);
    words = shared.words();
    done = kind == Activation.Kind.RALLIED ? Screen.RALLIED : Screen.GANG;
  }

  Tree from(GameState state) {
    Map<String, Integer> dice = new TreeMap<>();
    return new Tree(resume(state, 0, dice), dice);
  }

  private int resume(GameState state, int depth, Map<String, Integer> dice) {
    return arrive(state, engine.resume(state), depth, null, dice);
  }

  /**
   * What an input brought about is told on top of the screen for the state that it led to. The dice
   * read from here on are added to those of the screen above.
   */
  private int arrive(
      GameState before,
      Outcome outcome,
      int depth,
      @Nullable Table forgetful,
      Map<String, Integer> above) {
    Map<String, Integer> dice = new TreeMap<>();
    Stream<GameEvent> ofThisGo =
        outcome.events().stream().takeWhile(event -> !(event instanceof GameEvent.GoEnded));
    List<String> notes = notes(ofThisGo.toList(), dice);
    GameState state = outcome.state();
    boolean picked = actor.equals(state.turn().pick()) && actor.equals(outcome.prompt().actor());
    Screen screen;
    if (state.acting().isEmpty() && !(picked && before.acting().isEmpty())) {
      screen = asking(Phrase.of("pocket.nothing"), List.of(), List.of(doneLink()));
      state = lastOfTheGo(outcome);
    } else {
      Tree tree =
          forgetful != null ? screen(outcome, depth, forgetful) : card.walked().get(bare(state));
      if (tree == null) {
        tree = screen(outcome, depth, null);
        card.walked().put(bare(state), tree);
      }
      dice.putAll(tree.dice());
      screen = screens.get(tree.screen());
    }
    above.putAll(dice);
    return screens.add(screen.after(notes, List.of(), changes(before, state)));
  }

  private Changes changes(GameState before, GameState after) {
    Changes made = Changes.between(before, after, actor);
    if (made.chi() != 0) {
      card.marks().add(Card.CHI);
    }
    return made;
  }

  /** A turnover with no actions ends the go at once, and what follows that is no part of this. */
  private static GameState lastOfTheGo(Outcome outcome) {
    boolean turnover = false;
    for (GameEvent event : outcome.events()) {
      if (event instanceof GameEvent.Began began && began.roll() != null) {
        turnover |= began.roll().turnover();
      } else if (event instanceof GameEvent.GoEnded ended) {
        GameState.Turn turn = new GameState.Turn(1, Side.AUTOMA, turnover, "", 0);
        return outcome.state().withTable(ended.table()).withTurn(turn);
      }
    }
    return outcome.state();
  }

  /** Without what only tells how the dice fell. */
  private static GameState bare(GameState state) {
    GameState.Turn turn = state.turn();
    return acting(state, state.acting().stream().map(each -> Acting.of(each.activation())))
        .withTurn(new GameState.Turn(1, turn.side(), false, turn.pick(), turn.failures()));
  }

  private static GameState acting(GameState state, Stream<Acting> acting) {
    return state.withActing(acting.toList()).withReminders(List.of()).withSwitches(List.of());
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
    List<Screen.Order> orders = steps.stream().map(step -> order(step.made())).toList();
    GameState after = after(prompt, steps.size());
    card.marks().addAll(Changes.marks(after.table().figure(actor)));
    for (int taken = 1; taken <= steps.size(); taken++) {
      GameState tidied = tidied(prompt, taken, taken == 1 ? forgetful : null);
      if (tidied != null) {
        int events = taken < steps.size() ? steps.get(taken).events() : prompt.events().size();
        Screen rest = screens.get(resume(tidied, depth + 1, dice));
        List<String> earlier = notes(prompt.events().subList(0, events), dice);
        Changes made = changes(shown.state(), tidied);
        return new Tree(screens.add(rest.after(earlier, orders.subList(0, taken), made)), dice);
      }
    }
    List<Screen.Link> links = new ArrayList<>();
    Follower follow =
        (link, next, forgetting) ->
            links.add(link.to(arrive(after, next, depth + 1, forgetting, dice)));
    Phrase question = Phrase.NONE;
    List<Phrase> hints = List.of();
    if (steps.stream().anyMatch(step -> step.step().calls())) {
      links.add(link("pocket.rallied").to(Screen.RALLIED));
      Stream<Acting> own = after.acting().stream().filter(each -> each.character().equals(actor));
      goOn(acting(after, own), links, follow);
    } else if (need instanceof Need.Roll roll) {
      question = SceneWriter.question(prompt).get(0);
      hints = hints(prompt);
      roll(shown, roll, follow);
    } else if (isRally(shown)) {
      question = rally(shown, follow);
    } else if (need instanceof Need.Ask ask) {
      question = ask.question().text();
      hints = ask.question().hints();
      Remark remark = Remark.at(engine, shown).orElse(null);
      if (remark == null) {
        answer(shown, ask.question().answers(), follow);
      } else {
        links.addAll(screen(remark, remark.first, resume(remark.after(), depth + 1, dice)).links());
      }
    } else {
      question = steps.isEmpty() ? Phrase.of("pocket.nothing") : Phrase.NONE;
      hints = need instanceof Need.FightResult ? hints(prompt) : List.of();
      goOn(after, links, follow);
    }
    Changes made = changes(shown.state(), after);
    return new Tree(screens.add(asking(question, hints, links).after(notes, orders, made)), dice);
  }

  private Screen screen(Remark remark, Remark.Fork fork, int rest) {
    Question question = fork.question();
    if (question == null) {
      List<Screen.Order> orders = fork.taken() ? List.of(order(remark.made)) : List.of();
      return screens.get(rest).after(List.of(), orders, Changes.NONE);
    }
    List<Screen.Link> links = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      int next = screens.add(screen(remark, fork.answers().get(i), rest));
      links.add(link(Phrase.NONE, question.answers().get(i).label()).to(next));
    }
    return asking(question.text(), question.hints(), links);
  }

  private Screen asking(Phrase question, List<Phrase> hints, List<Screen.Link> links) {
    List<String> said = hints.stream().map(this::say).toList();
    return new Screen(List.of(), List.of(), say(question), said, links, "", Changes.NONE);
  }

  private static List<Phrase> hints(Prompt prompt) {
    return SceneWriter.question(prompt).stream().skip(1).toList();
  }

  private static GameState after(Prompt prompt, int steps) {
    return steps < prompt.steps().size() ? prompt.steps().get(steps).without() : prompt.after();
  }

  /** The state to go on from after so many steps, if that is not the one that the engine has. */
  private @Nullable GameState tidied(Prompt prompt, int taken, @Nullable Table forgetful) {
    GameEvent.Stepped made = prompt.steps().get(taken - 1).made();
    GameState state = after(prompt, taken);
    if (shared.leftOut().walked().isEmpty()
        || state.fight() != null
        || state.acting().size() != 1
        || state.acting().get(0).activation().done().size() <= made.activation().done().size()) {
      return null;
    }
    boolean plain = shared.leftOut().isPlain(made.step().rule());
    Table table = rest(state.table()).after(made, plain ? null : forgetful);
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
      String commonest = asked.keySet().stream().max(Comparator.comparing(asked::get)).orElse("");
      throw Refusal.of("pocket.too-many-questions", MOST_PROMPTS, commonest);
    }
  }

  private void goOn(GameState after, List<Screen.Link> links, Follower follow) {
    if (after.acting().isEmpty()) {
      links.add(doneLink());
    } else {
      follow.follow(link("pocket.go-on"), engine.resume(after.withFight(null)), null);
    }
  }

  private void roll(Outcome shown, Need.Roll roll, Follower follow) {
    Activation idle = Activation.start(actor, roll.kind(), 0);
    StringBuilder hits = new StringBuilder();
    for (int face = 1; face <= 6; face++) {
      if (card.planner().judge(shown.state().table(), idle, List.of(face)).answer().successes()
          > 0) {
        hits.append(face);
      }
    }
    for (Button button : Button.under(shown, words.scale())) {
      if (button.input() instanceof Input.Successes successes) {
        int dice = roll.rows().get(successes.row()).dice().count();
        String values = dice + " " + successes.count() + " " + hits;
        Screen.Link link = new Screen.Link(say(button.row()), say(button.label()), values, 0);
        follow.follow(link, engine.advance(shown, successes), null);
      }
    }
  }

  /** The stand-in extras have no names to tap, so one question puts them forward all together. */
  private Phrase rally(Outcome shown, Follower follow) {
    Outcome enough = shown;
    int extras = 0;
    for (; isRally(enough) && (extras == 0 || enough.prompt().steps().isEmpty()); extras++) {
      enough = engine.advance(enough, new Input.Choose(0));
    }
    int last = ((Need.Ask) shown.prompt().need()).question().answers().size() - 1;
    follow.follow(link("ask.yes"), enough, null);
    follow.follow(link("ask.no"), engine.advance(shown, new Input.Choose(last)), null);
    return Phrase.of("pocket.rally-question", extras);
  }

  private void answer(Outcome shown, List<Question.Answer> answers, Follower follow) {
    for (int i = 0; i < answers.size(); i++) {
      follow.follow(
          link(answers.get(i).row(), answers.get(i).label()),
          engine.advance(shown, new Input.Choose(i)),
          i == 0 ? rest(shown.prompt().after().table()).forgetting(answers.get(0)) : null);
    }
  }

  private static boolean isRally(Outcome shown) {
    return shown.prompt().need() instanceof Need.Ask asked
        && asked.question().kind() == Question.Kind.RALLY;
  }

  private Screen.Order order(GameEvent.Stepped made) {
    Step step = made.step();
    List<Phrase> effects = new ArrayList<>(ChangeView.beyond(made));
    if (step.chi() != 0) {
      effects.add(chi(step.chi()));
    }
    if (!step.calls()) {
      return new Screen.Order(say(StepText.of(made, words)), say(effects), say(step.reasons()));
    }
    List<Phrase> why = new ArrayList<>(step.reasons());
    why.add(Phrase.just(shared.whoIsRallied()));
    return new Screen.Order(
        say(Phrase.of("pocket.rally", step.targets().size())), say(effects), say(why));
  }

  private static Phrase chi(int change) {
    return Phrase.of(change < 0 ? "pocket.pays" : "pocket.gains", Math.abs(change));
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
        notes.add(chi(chi.by()));
      } else {
        ChangeView.aside(event).ifPresent(notes::add);
      }
    }
    return notes.stream().map(this::say).toList();
  }

  private Screen.Link link(Phrase row, Phrase label) {
    return new Screen.Link(say(row), say(label), "", 0);
  }

  private Screen.Link link(String label) {
    return link(Phrase.NONE, Phrase.of(label));
  }

  private Screen.Link doneLink() {
    return link("game.done").to(done);
  }

  private String say(Phrase phrase) {
    return StandIn.untagged(words.say(phrase));
  }

  private String say(List<Phrase> phrases) {
    return StandIn.untagged(words.say(phrases));
  }
}
