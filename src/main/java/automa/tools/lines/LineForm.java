package automa.tools.lines;

import static java.util.Objects.requireNonNull;

import automa.drools.RuleText;
import automa.facts.Verbs;
import automa.model.Manifest;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.RuleQuestion;
import automa.model.State;
import automa.store.Arguments;
import automa.store.Shipped;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a line as the page sends it: choices from the lists, and a few texts that become messages.
 */
public final class LineForm {

  /** What comes before a question. */
  static final String ABOUT = "{0}: ";

  /** How long a new state can last, each with its declaration. */
  static final Map<String, String> STATE_LASTS =
      Map.ofEntries(
          Map.entry("1", "{turns: 1}"),
          Map.entry("2", "{turns: 2}"),
          Map.entry("3", "{turns: 3}"),
          Map.entry("activation", "{until: activation}"),
          Map.entry("cleared", "{}"));

  private static final int MOST_NAME = 60;
  static final int MOST_TEXT = 300;
  private static final int MOST_CLAUSES = 20;

  private final HouseEdit edit;
  private final Arguments form;
  private final Predicate<String> isMessage;
  private final Map<List<Object>, String> declared = new HashMap<>();

  public LineForm(HouseEdit edit, Arguments form, Predicate<String> isMessage) {
    this.edit = edit;
    this.form = form;
    this.isMessage = isMessage;
  }

  /** Writes it, in place of an older one if there is one, and gives its name as typed. */
  public String write(@Nullable Line old, int salience) {
    String title = typed(form, "name", MOST_NAME);
    String id = old != null ? old.id() : HouseEdit.freeId(title, "line", this::isFree);
    Target target = form.choice("target", List.of(Target.values()), Names::word);
    LineStep step = form.choice("step", Catalogue.SHIPPED.steps(target), LineStep::name);
    List<Arguments> given = form.objects("clauses", MOST_CLAUSES);
    List<Line.Filled> clauses =
        given.stream().map(each -> filled(each, target)).distinct().toList();
    if (clauses.stream().filter(each -> each.clause().is("outnumbered")).count() > 1) {
      throw Refusal.of("editor.twice");
    }
    Line line = new Line(id, name(title, id, old), salience, target, step, clauses);
    edit.message(line.titleKey(), title.equals(line.name()) ? "" : Phrase.literal(title));
    String reason =
        form.optionalText("reason").isBlank() ? title : typed(form, "reason", MOST_TEXT);
    edit.message(line.reasonKey(), Phrase.literal(reason));
    String words =
        step.own() ? Phrase.literal(typed(form, "words", MOST_TEXT)) + step.ending() : "";
    edit.message(line.stepKey(), words);
    List<String> on = RuleText.in(edit.rules.files()).stream().map(RuleText::name).toList();
    boolean renamedOff = old != null && !old.name().equals(line.name()) && !on.contains(old.name());
    if (renamedOff) {
      edit.switchOn(requireNonNull(old).name(), true);
    }
    edit.write(line);
    if (renamedOff) {
      edit.switchOn(line.name(), false);
    }
    return title;
  }

  private boolean isFree(String id) {
    return !Verbs.ALL.contains(id)
        && !edit.exists(id + ".drl")
        && Stream.of("title.", "reason.", "step.").noneMatch(start -> isMessage.test(start + id));
  }

  /** Only letters, digits and a few signs go into DRL. */
  private String name(String title, String id, @Nullable Line old) {
    String plain = title.replaceAll("([^\\p{L}\\p{Nd},!?'、-]|[^\\x00-\\uffff])+", " ").strip();
    String name = plain.matches(".*\\p{L}.*") ? plain : id;
    String was = old == null ? null : old.name();
    boolean taken =
        Stream.of(edit.rules.written(), Shipped.ruleSet().files())
            .flatMap(files -> RuleText.in(files).stream().map(RuleText::name))
            .anyMatch(each -> !each.equals(was) && Names.keyword(each).equals(Names.keyword(name)));
    if (taken && !name.equals(was)) {
      throw Refusal.of("editor.name-taken", "name", name);
    }
    return name;
  }

  private Line.Filled filled(Arguments given, Target target) {
    Clause clause = given.choice("clause", Catalogue.SHIPPED.clauses(target), Clause::name);
    List<Arguments> values = given.objects("values", clause.blanks().size());
    if (values.size() < clause.blanks().size()) {
      throw Refusal.of("request.choice", "values");
    }
    List<String> filled =
        IntStream.range(0, values.size())
            .mapToObj(i -> value(clause.blanks().get(i), values.get(i)))
            .toList();
    boolean sets = clause.part() == Clause.Part.DETAIL && clause.blanks().contains(Parameter.STATE);
    State state = sets ? edit.rules.known(List.of(), Manifest::states, filled.get(0)) : null;
    if (state != null && !state.counter().isEmpty()) {
      throw Refusal.of("editor.counted", Phrase.of("state." + state.name()));
    }
    return new Line.Filled(clause, filled);
  }

  private String value(Parameter blank, Arguments given) {
    if (blank == Parameter.TRAIT) {
      String trait = typed(given, given.has("trait") ? "trait" : "choice", MOST_NAME);
      if (!trait.matches(Parameter.NAME)) {
        throw Refusal.of("editor.trait", "trait");
      }
      return trait;
    }
    String kind = Names.word(blank);
    if (!blank.open() || !given.has(kind)) {
      return given.choice("choice", blank.choices(edit.rules, Stream.empty()), word -> word);
    }
    String text = typed(given, kind, MOST_TEXT);
    return declared.computeIfAbsent(List.of(kind, Names.key(text)), unused -> declare(blank, text));
  }

  private String declare(Parameter blank, String text) {
    String kind = Names.word(blank);
    List<String> taken = new ArrayList<>(blank.choices(edit.rules, Stream.empty()));
    taken.addAll(declared.values());
    taken.addAll(edit.rules.stateNames());
    taken.replaceAll(Names::keyword);
    Predicate<String> free =
        id -> !taken.contains(Names.keyword(id)) && !isMessage.test(kind + "." + id);
    String id = HouseEdit.freeId(text, kind, free);
    String lasts = lasts(blank, text);
    String declaration =
        blank == Parameter.STATE ? STATE_LASTS.get(lasts) : "{lasts: " + lasts + "}";
    edit.set(List.of(kind + "s", id), requireNonNull(declaration));
    edit.message(
        kind + "." + id, (blank == Parameter.QUESTION ? ABOUT : "") + Phrase.literal(text));
    return id;
  }

  /** The choices of how long a new state or question lasts. The first is the usual one. */
  public static List<String> durations(Parameter blank) {
    return switch (blank) {
      case STATE -> STATE_LASTS.keySet().stream().sorted().toList();
      case QUESTION -> Stream.of(RuleQuestion.Lasts.values()).map(Names::word).toList();
      default -> List.of();
    };
  }

  /** It may be named in several clauses, and its duration chosen in any one of them. */
  private String lasts(Parameter blank, String text) {
    String kind = Names.word(blank);
    List<String> choices = durations(blank);
    List<String> chosen =
        form.objects("clauses", MOST_CLAUSES).stream()
            .flatMap(clause -> clause.objects("values", MOST_CLAUSES).stream())
            .filter(value -> value.has(kind) && value.has("lasts"))
            .filter(value -> Names.key(typed(value, kind, MOST_TEXT)).equals(Names.key(text)))
            .map(value -> value.choice("lasts", choices, word -> word))
            .filter(word -> !word.equals(choices.get(0)))
            .distinct()
            .toList();
    if (chosen.size() > 1) {
      throw Refusal.of("editor.two-durations", text);
    }
    return (chosen.isEmpty() ? choices : chosen).get(0);
  }

  /** On one line, as it will be shown. */
  static String typed(Arguments given, String key, int most) {
    String unseen = "[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\ufeff\\ufffe\\uffff]+";
    String text = Names.tidy(given.optionalText(key).replaceAll(unseen, " "));
    if (text.isEmpty() || text.length() > most) {
      throw Refusal.of("editor.text", key, most);
    }
    return text;
  }
}
