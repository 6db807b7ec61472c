package automa.view;

import automa.engine.GameEvent;
import automa.engine.Input;
import automa.engine.Outcome;
import automa.facts.Activation;
import automa.model.Effect;
import automa.model.Language;
import automa.model.Layout;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Events in words. They are said in both languages at once, to outlast the rules behind them. */
public record GameLog(RuleSet rules, Outcome after) {
  public List<Text> lines() {
    Set<GameEvent> dice = new HashSet<>();
    return after.events().stream()
        .filter(event -> !(event instanceof GameEvent.DieRolled) || dice.add(event))
        .flatMap(this::lines)
        .map(this::text)
        .toList();
  }

  /** What must be put before the player now. */
  public List<Text> notices() {
    List<Phrase> notices = new ArrayList<>();
    List<Phrase> steps = new ArrayList<>();
    for (GameEvent event : after.events()) {
      if (event instanceof GameEvent.Stepped) {
        lines(event).forEach(steps::add);
      } else if (event instanceof GameEvent.RuleFailed
          || event instanceof GameEvent.Changed
          || event instanceof GameEvent.Noted
          || event instanceof GameEvent.Fought) {
        lines(event).forEach(notices::add);
      } else if (event instanceof GameEvent.Took took) {
        if (took.input() instanceof Input.Amendment edit
            && !edit.what().equals(Phrase.NONE)
            && !steps.isEmpty()) {
          notices.add(Phrase.of("game.played"));
          notices.addAll(steps);
        } else if (took.input() instanceof Input.FightResult result
            && Names.word(Effect.PUSHED).equals(result.effect())
            && after.state().table().layout() instanceof Layout.Mapped) {
          notices.add(Phrase.of("game.move-token", result.loser()));
        }
      }
    }
    return together(notices).stream().map(this::text).toList();
  }

  /** All who have been given one state are named in one line. */
  private static List<Phrase> together(List<Phrase> notices) {
    Map<Object, List<Phrase>> alike = new LinkedHashMap<>();
    for (Phrase notice : notices) {
      boolean gives = notice.key().equals("change.give");
      alike
          .computeIfAbsent(
              gives ? notice.values().get(1) : alike.size(), unused -> new ArrayList<>())
          .add(notice);
    }
    List<Phrase> lines = new ArrayList<>();
    alike.forEach(
        (state, all) -> {
          List<Object> names =
              all.size() == 1 ? List.of() : all.stream().map(each -> each.values().get(0)).toList();
          lines.add(names.isEmpty() ? all.get(0) : Phrase.of("change.give-all", names, state));
        });
    return lines;
  }

  public Text text(Phrase phrase) {
    return new Text(words(Language.EN).say(phrase), words(Language.JA).say(phrase));
  }

  private Words words(Language language) {
    return new Words(language, rules, after.state().table().units());
  }

  private Stream<Phrase> lines(GameEvent event) {
    if (event instanceof GameEvent.Began began) {
      Activation activation = began.activation();
      Phrase rolled =
          Phrase.of(
              activation.kind() == Activation.Kind.OWN ? "log.step" : "log.reacts",
              activation.character(),
              began.summary());
      return began.roll() != null && began.roll().turnover()
          ? Stream.of(rolled, Phrase.of("log.turnover"))
          : Stream.of(rolled);
    }
    if (event instanceof GameEvent.Stepped made) {
      return Stream.concat(
          Stream.of(
              Phrase.of(
                  "log.step",
                  made.activation().character(),
                  StepText.of(made, words(Language.EN)))),
          ChangeView.beyond(made).stream());
    }
    if (event instanceof GameEvent.Fought fought) {
      return FightView.rolled(fought).stream();
    }
    if (event instanceof GameEvent.GoBegan go) {
      return Stream.of(
          go.turn().side() == Side.PLAYER
              ? Phrase.of("game.your-turn")
              : Phrase.of("log.turn", go.turn().number()));
    }
    if (event instanceof GameEvent.MoraleRolled roll) {
      return Stream.of(Phrase.of("morale.rolled", roll.character(), roll.faces(), roll.failures()));
    }
    if (event instanceof GameEvent.DieRolled rolled) {
      return Stream.of(ChangeView.die(rolled.roll()));
    }
    if (event instanceof GameEvent.RuleFailed failed) {
      return Stream.of(Phrase.just(failed.refusal().mistakes().get(0)));
    }
    return event instanceof GameEvent.Took took
        ? Stream.ofNullable(line(took.input(), took.actor()))
        : ChangeView.aside(event).stream();
  }

  private static @Nullable Phrase line(Input input, String actor) {
    if (input instanceof Input.Amendment amendment) {
      return amendment.what().equals(Phrase.NONE) ? null : amendment.what();
    }
    if (input instanceof Input.FightResult result && result.effect() != null) {
      return Phrase.of("log.step", result.loser(), Phrase.of("effect." + result.effect()));
    }
    if (input instanceof Input.Failed failed) {
      return Phrase.of("log.failed", failed.dice());
    }
    if (input instanceof Input.Attack attack) {
      return Phrase.of("log.attack", attack.target());
    }
    String key =
        Map.of(
                Input.Refuse.class,
                "log.cannot",
                Input.Improvise.class,
                "log.other",
                Input.React.class,
                "log.reacted",
                Input.PutMapAway.class,
                "game.by-eye")
            .get(input.getClass());
    return key == null ? null : Phrase.of(key, actor);
  }
}
