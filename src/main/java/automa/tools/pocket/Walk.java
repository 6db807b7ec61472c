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
import automa.model.Gang;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.Side;
import automa.model.Sighting;
import automa.model.State;
import automa.model.Table;
import automa.space.Question;
import automa.tools.pocket.Screen.Changes;
import automa.tools.pocket.Walked.Tree;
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
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the engine every answer to every prompt of one activation, and keeps what it says. */
final class Walk {
  /** Several minutes' work, for the whole file. */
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
    return once(state, "", dice, below -> arrive(state, engine.resume(state), depth, null, below));
  }

  /** The dice that are read from a screen on are added to those above it. */
  private int once(
      GameState state,
      Object asked,
      Map<String, Integer> above,
      ToIntFunction<Map<String, Integer>> screen) {
    Map<String, Integer> dice = new TreeMap<>();
    Tree tree = card.walked().once(state, asked, () -> new Tree(screen.applyAsInt(dice), dice));
    tree.dice().forEach((die, sides) -> above.merge(die, sides, Math::min));
    return tree.screen();
  }

  /** What an input brought about is told on top of the screen for the state that it led to. */
  private int arrive(
      GameState before,
      Outcome outcome,
      int depth,
      @Nullable Table forgetful,
      Map<String, Integer> dice) {
    Stream<GameEvent> ofThisGo =
        outcome.events().stream().takeWhile(event -> !(event instanceof GameEvent.GoEnded));
    List<String> notes = notes(ofThisGo.toList(), dice);
    GameState state = outcome.state();
    boolean picked = actor.equals(state.turn().pick()) && actor.equals(outcome.prompt().actor());
    boolean over = state.acting().isEmpty() && !(picked && before.acting().isEmpty());
    Screen screen =
        over
            ? asking(Phrase.of("pocket.nothing"), List.of(), List.of(doneLink()))
            : screen(outcome, depth, forgetful, dice);
    return screens.add(
        screen.after(notes, List.of(), changes(before, over ? lastOfTheGo(outcome) : state)));
  }

  /** A walk holds for no amount of chi that could not have paid for it. */
  private Changes changes(GameState before, GameState after) {
    Walked.keepChi(after.table().automa().chi(), any -> true);
    return Changes.between(before, after, actor);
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

  private Screen screen(
      Outcome shown, int depth, @Nullable Table forgetful, Map<String, Integer> dice) {
    Prompt prompt = shown.prompt();
    if (prompt.need() instanceof Need.Fault fault) {
      throw fault.refusal();
    }
    count(prompt.need(), depth);
    List<Prompt.Proposed> steps =
        prompt.steps().stream()
            .takeWhile(step -> step.made().activation().character().equals(actor))
            .toList();
    List<Screen.Order> orders = steps.stream().map(step -> order(step.made())).toList();
    GameState after = after(prompt, steps.size());
    card.marks().addAll(Changes.marks(after.table().figure(actor)));
    List<String> notes = notes(prompt.events(), dice);
    for (int taken = 1; taken <= steps.size(); taken++) {
      Changes made = changes(shown.state(), after(prompt, taken));
      GameState tidied = tidied(prompt, taken, taken == 1 ? forgetful : null);
      if (tidied != null) {
        int events = taken < steps.size() ? steps.get(taken).events() : prompt.events().size();
        Screen rest = screens.get(resume(tidied, depth + 1, dice));
        return rest.after(
            notes(prompt.events().subList(0, events), dice), orders.subList(0, taken), made);
      }
    }
    return question(shown, steps, after, depth + 1, dice)
        .after(notes, orders, changes(shown.state(), after));
  }

  /** What is asked once the actor's steps are taken. */
  private Screen question(
      Outcome shown,
      List<Prompt.Proposed> steps,
      GameState after,
      int depth,
      Map<String, Integer> dice) {
    Prompt prompt = shown.prompt();
    if (steps.stream().anyMatch(step -> step.step().calls())) {
      List<Acting> own =
          after.acting().stream().filter(each -> each.character().equals(actor)).toList();
      Screen.Link rallied = link("pocket.rallied").to(Screen.RALLIED);
      return asking(
          Phrase.NONE,
          List.of(),
          List.of(rallied, goOn(pastTheRally(after.withActing(own)), depth, dice)));
    }
    if (prompt.need() instanceof Need.Roll roll) {
      return asking(
          SceneWriter.question(prompt).get(0), hints(prompt), roll(shown, roll, depth, dice));
    }
    if (prompt.need() instanceof Need.Ask ask) {
      GameState state = prompt.after();
      Outcome bare = new Outcome(state, List.of(), Prompt.of(prompt.actor(), state, ask));
      return screens.get(
          once(state, ask, dice, below -> screens.add(ask(bare, ask.question(), depth, below))));
    }
    return asking(
        steps.isEmpty() ? Phrase.of("pocket.nothing") : Phrase.NONE,
        prompt.need() instanceof Need.FightResult ? hints(prompt) : List.of(),
        List.of(goOn(after, depth, dice)));
  }

  private Screen ask(Outcome shown, Question question, int depth, Map<String, Integer> dice) {
    if (isRally(shown)) {
      return rally(shown, depth, dice);
    }
    Remark remark = Remark.at(engine, shown).orElse(null);
    if (remark != null) {
      List<Screen.Link> links =
          screen(remark, remark.first, resume(remark.after(), depth, dice)).links();
      return asking(question.text(), question.hints(), links);
    }
    List<Screen.Link> links = new ArrayList<>();
    for (Question.Answer answer : question.answers()) {
      Table forgetful =
          links.isEmpty() ? rest(shown.prompt().after().table()).forgetting(answer) : null;
      Outcome next = engine.advance(shown, new Input.Choose(links.size()));
      links.add(
          link(answer.row(), answer.label())
              .to(arrive(shown.state(), next, depth, forgetful, dice)));
    }
    return asking(question.text(), question.hints(), links);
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

  private Screen.Link goOn(GameState after, int depth, Map<String, Integer> dice) {
    return after.acting().isEmpty()
        ? doneLink()
        : link("pocket.go-on").to(resume(after.withFight(null), depth, dice));
  }

  private List<Screen.Link> roll(
      Outcome shown, Need.Roll roll, int depth, Map<String, Integer> read) {
    List<Screen.Link> links = new ArrayList<>();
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
        int next =
            arrive(shown.prompt().after(), engine.advance(shown, successes), depth, null, read);
        links.add(new Screen.Link(say(button.row()), say(button.label()), values, next));
      }
    }
    return links;
  }

  /** The stand-in extras have no names to tap, so one question puts them forward all together. */
  private Screen rally(Outcome shown, int depth, Map<String, Integer> dice) {
    Outcome enough = shown;
    int extras = 0;
    for (; isRally(enough) && (extras == 0 || enough.prompt().steps().isEmpty()); extras++) {
      enough = engine.advance(enough, new Input.Choose(0));
    }
    int last = ((Need.Ask) shown.prompt().need()).question().answers().size() - 1;
    Outcome tooFew = engine.advance(shown, new Input.Choose(last));
    Screen.Link yes = link("ask.yes").to(arrive(shown.state(), enough, depth, null, dice));
    Screen.Link no = link("ask.no").to(resume(pastTheRally(tooFew.state()), depth, dice));
    return asking(Phrase.of("pocket.rally-question", extras), List.of(), List.of(yes, no));
  }

  /** The plain flow goes on in the same way whether it has rallied or has had too few extras. */
  private GameState pastTheRally(GameState state) {
    if (shared.leftOut().walked().stream().anyMatch(card.planner()::callsFriends)) {
      return state;
    }
    Table table = state.table();
    Gang gang =
        table
            .automa()
            .withEach(
                each ->
                    StandIn.roleOf(each.name()) == StandIn.Role.EXTRA
                        ? each.marked(State.ACTIVATED, true)
                        : each);
    return state.withTable(
        table
            .withAutoma(gang)
            .withObservations(
                table.observations().without(seen -> seen.kind() == Sighting.Kind.ABLE)));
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
