package automa.view;

import automa.engine.ActionList;
import automa.engine.GameEvent;
import automa.engine.Plan;
import automa.engine.RollResult;
import automa.engine.Step;
import automa.facts.Activation;
import automa.model.Gang;
import automa.model.Phrase;
import automa.model.Table;
import automa.model.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A plan as text for someone with a miniature in one hand. */
public final class PlanText {
  private static final String DOT = " · ";
  private static final int CHI_COLUMN = 58;
  private static final Pattern WIDE =
      Pattern.compile("[\\u2e80-\\ud7a3\\uf900-\\ufaff\\uff01-\\uff60]");

  private final Words words;
  private final Table table;
  private final Details details;
  private final List<String> lines = new ArrayList<>();

  private PlanText(Words words, Table table, Details details) {
    this.details = details;
    this.words = words;
    this.table = table;
  }

  /** The whole plan, with any details under each step. */
  public static List<String> of(Plan plan, Words words, Details details) {
    PlanText text = new PlanText(words, plan.before(), details);
    text.title();
    for (ActionList list : plan.lists()) {
      text.heading(list);
      text.roll(list);
      text.steps(list, "  ");
      text.lines.add("");
    }
    if (plan.lists().isEmpty()) {
      text.lines.add(words.say("plan.nobody"));
    }
    Gang gang = plan.after().automa();
    text.lines.add(words.say("plan.chi-after", gang.chi(), gang.startingChi()));
    return text.lines;
  }

  /** One character's list for each number of successes, from the most down to none. */
  public static List<String> forEachRoll(List<Plan> plans, Words words, Details details) {
    Plan best = plans.get(0);
    PlanText text = new PlanText(words, best.before(), details);
    text.title();
    ActionList first = best.lists().get(0);
    text.lines.add(String.join(DOT, text.who(first), text.dice(first), text.chi(first)));
    text.note("  ", first.dice().why());
    for (Plan plan : plans) {
      ActionList list = plan.lists().get(0);
      text.lines.add("");
      text.lines.add(words.say("plan.with-successes", list.actions()));
      text.steps(list, "  ");
    }
    return text.lines;
  }

  private void title() {
    if (!table.name().isEmpty()) {
      lines.add(words.say("plan.title", table.name()));
      lines.add("");
    }
  }

  private void heading(ActionList list) {
    lines.add(String.join(DOT, who(list), words.say("plan.actions", list.actions()), chi(list)));
    Set<String> declared = table.piece(list.character().name()).declaredStates().keySet();
    List<Phrase> states = declared.stream().map(state -> Phrase.of("state." + state)).toList();
    note("  ", states.isEmpty() ? states : List.of(Phrase.of("plan.states", states)));
    Stream<Trait> always = list.character().traits().stream().filter(trait -> trait.when() == null);
    List<String> plain = always.map(Trait::name).toList();
    if (!plain.isEmpty()) {
      lines.add("  " + words.say("plan.traits", plain));
    }
  }

  private String who(ActionList list) {
    String key = list.kind() == Activation.Kind.REACTION ? "plan.who-reacts" : "plan.who";
    return words.say(key, list.character().name(), list.character().rank());
  }

  private String chi(ActionList list) {
    return words.say("plan.chi", list.chiBefore(), table.automa().startingChi());
  }

  private String dice(ActionList list) {
    return words.say("plan.dice", list.dice().count(), words.scale().quality(list.character()));
  }

  private void roll(ActionList list) {
    RollResult roll = list.roll();
    if (roll != null) {
      lines.add(
          "  " + words.say("plan.rolled", roll.faces(), words.scale().quality(list.character())));
      roll.reminders().forEach(reminder -> note("  ", List.of(reminder)));
    } else if (list.assumed()) {
      lines.add("  " + words.say("plan.assumed", dice(list)));
    }
  }

  private void steps(ActionList list, String indent) {
    note(
        indent, list.asides().stream().flatMap(event -> ChangeView.aside(event).stream()).toList());
    if (list.steps().isEmpty()) {
      lines.add(indent + words.say(list.actions() == 0 ? "plan.no-actions" : "plan.no-rule"));
    }
    for (int i = 0; i < list.steps().size(); i++) {
      GameEvent.Stepped made = list.made().get(i);
      int chi = made.table().automa().chi();
      Step step = made.step();
      String number = indent + (i + 1) + ". ";
      String line = number + words.say(StepText.of(made, words));
      if (step.chi() != 0) {
        line = pad(line + "   ", CHI_COLUMN) + words.say("plan.chi-change", chi, chi + step.chi());
      }
      lines.add(line);

      String under = " ".repeat(number.length());
      note(under, step.why());
      note(under, ChangeView.beyond(made));
      List<String> more = new ArrayList<>();
      details.odds(made).ifPresent(totals -> more.addAll(new FightView(totals, words).lines()));
      details.why(made).ifPresent(why -> more.addAll(WhyText.of(why, words)));
      more.forEach(detail -> lines.add(under + detail));
      for (ActionList extra : list.rallied().getOrDefault(i, List.of())) {
        lines.add(under + words.say("plan.rallied", extra.character().name()));
        steps(extra, under + "  ");
      }
    }
  }

  private void note(String indent, List<Phrase> phrases) {
    if (!phrases.isEmpty()) {
      lines.add(indent + words.say(phrases));
    }
  }

  static String pad(String text, int columns) {
    return text + " ".repeat(Math.max(0, columns - width(text)));
  }

  /** The columns that text takes in a terminal, where a Japanese character takes two. */
  public static int width(String text) {
    return text.length() + (int) WIDE.matcher(text).results().count();
  }
}
