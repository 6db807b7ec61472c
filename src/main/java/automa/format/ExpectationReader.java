package automa.format;

import automa.engine.Request;
import automa.facts.Activation;
import automa.facts.Done;
import automa.facts.Verbs;
import automa.model.Effect;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Point;
import automa.model.RuleSet;
import automa.model.Slot;
import automa.model.State;
import automa.model.Table;
import automa.model.Trait;
import automa.rulebook.RuleCheck;
import automa.words.Names;
import automa.words.Phrase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the expect section of a scenario. */
record ExpectationReader(RuleSet rules, Table table, DeclaredNames declared, Placement placement) {
  private static final Pattern SPENT = Pattern.compile("(?i)(.*?) ?(?<![^ ])[x×](\\d{1,6})");

  Expectation read(Value value) {
    Fields expect =
        value.fields(
            "given",
            "steps",
            "chi",
            "order",
            "dice",
            "actions",
            "turnover",
            "effects",
            "fires",
            "spares",
            "memory",
            "aim",
            "at",
            "states",
            "winner",
            "totals",
            "result",
            "asks",
            "notes");
    Fields given =
        expect
            .get("given")
            .fields(
                "for",
                "actions",
                "dice",
                "react",
                "attacked",
                "beats",
                "lost",
                "seed",
                "turns",
                "acting",
                "rolls",
                "fight");
    if (expect.has("result")) {
      given.get("fight").required();
    }
    if (expect.has("asks")) {
      given.get("acting").required();
    }
    Value beats = given.get("beats");
    return new Expectation(
        value.line(),
        request(given),
        given.get("acting").items().stream().flatMap(entry -> activation(entry).stream()).toList(),
        beats.absent() ? null : declared.resolve(beats).orElse(null),
        given.get("lost").flag().orElse(false),
        expect.get("effects").words().stream()
            .flatMap(effect -> effect.choice(Effect.class).stream())
            .toList(),
        byCharacter(expect.get("steps"), (name, list) -> Optional.of(steps(name, list))),
        expect.get("chi").count().orElse(null),
        expect.get("order").words().stream()
            .flatMap(item -> item.name().flatMap(typed -> character(typed, item)).stream())
            .toList(),
        byCharacter(expect.get("dice"), (name, count) -> count.required().count()),
        byCharacter(expect.get("actions"), (name, count) -> count.required().count()),
        expect.get("turnover").flag().orElse(null),
        texts(expect.get("fires")),
        texts(expect.get("spares")),
        given.get("turns").whole(1, Limits.TURNS).orElse(null),
        memories(expect.get("memory")),
        byCharacter(
            expect.get("aim"),
            (name, aim) ->
                aim.absent() || aim.is("none")
                    ? Optional.of(List.of())
                    : placement.point(aim).map(List::of)),
        places(expect.get("at")),
        states(expect.get("states")),
        rolls(given.get("rolls")),
        expect
            .get("winner")
            .oneOf(List.of("automa", "player", "draw", "none"), "value.unknown-word")
            .orElse(null),
        given.has("fight") ? pair(given.get("fight"), 1, 6).orElse(List.of()) : List.of(),
        byCharacter(
            expect.get("totals"), (name, totals) -> pair(totals, -Limits.NUMBER, Limits.NUMBER)),
        expect
            .get("result")
            .oneOf(
                Stream.concat(Stream.of(Effect.values()).map(Names::word), Stream.of("nothing"))
                    .toList(),
                "value.unknown-word")
            .orElse(null),
        expect.get("asks").flag().orElse(null));
  }

  /** The attacker's number, and the defender's. */
  private static Optional<List<Integer>> pair(Value list, int least, int most) {
    List<Value> numbers = list.words();
    return numbers.size() == 2
        ? Optional.of(
            numbers.stream().map(each -> each.required().whole(least, most).orElse(least)).toList())
        : list.wrong(null, "expect.not-two");
  }

  private Map<String, Point> places(Value mapping) {
    Map<String, Point> found = new LinkedHashMap<>();
    for (Value entry : Fields.entries(mapping, key -> true)) {
      figure(entry).ifPresent(name -> placement.point(entry).ifPresent(at -> found.put(name, at)));
    }
    return found;
  }

  private Map<String, Map<String, Optional<Integer>>> states(Value mapping) {
    Map<String, Map<String, Optional<Integer>>> found = new LinkedHashMap<>();
    for (Value entry : Fields.entries(mapping, key -> true)) {
      figure(entry).ifPresent(name -> found.put(name, states(table.figure(name), entry)));
    }
    return found;
  }

  /** A built-in state counts only where it is named, so it can be named as not had. */
  private Map<String, Optional<Integer>> states(Figure figure, Value given) {
    Map<String, Optional<Integer>> states = new LinkedHashMap<>();
    for (Value item : given.isMapping() ? List.of(given) : given.words()) {
      List<Node.Entry> entries =
          item.node() instanceof Node.Entries mapping
              ? mapping.entries()
              : item.required().text().stream()
                  .map(name -> new Node.Entry(name, item.line(), item.saying("true").node()))
                  .toList();
      for (Node.Entry entry : entries) {
        String name = Names.key(entry.key());
        Value had = Value.of(name, entry.value(), item.mistakes());
        if (State.builtIn(name).isPresent()) {
          boolean not = had.is("0") || !had.flag().orElse(true);
          states.put(name, not ? Expectation.NOT_HAD : Optional.empty());
        } else {
          Node alone = new Node.Entries(List.of(entry), entry.line());
          states.putAll(
              new MarkerReader(rules, table)
                  .states(figure, Value.of(item.label(), alone, item.mistakes())));
        }
      }
    }
    return states;
  }

  private Map<String, Integer> rolls(Value mapping) {
    Map<String, Integer> rolls = new LinkedHashMap<>();
    for (Value entry : Fields.entries(mapping, key -> true)) {
      List<String> dice = RuleCheck.firstArguments(rules.files(), "rolled");
      // A rule may make up a die's name as it goes.
      Optional<Phrase> meant =
          dice.contains(entry.label()) ? Optional.empty() : Names.didYouMean(entry.label(), dice);
      meant.ifPresent(mend -> entry.wrong(mend, "expect.unknown-die"));
      entry.required().whole(1, Limits.NUMBER).ifPresent(face -> rolls.put(entry.label(), face));
    }
    return rolls;
  }

  /** The character of either side that a key names. */
  private Optional<String> figure(Value entry) {
    return declared
        .resolve(entry.label(), entry)
        .flatMap(
            name ->
                table.find(name).isPresent()
                    ? Optional.of(name)
                    : entry.wrong(null, "script.not-character", name));
  }

  /** The gang goes by "automa", or by its own name. */
  private Map<String, Map<String, Object>> memories(Value mapping) {
    Map<String, Map<String, Object>> found = new LinkedHashMap<>();
    for (Value entry : Fields.entries(mapping, key -> true)) {
      boolean gang =
          declared.find(entry.label()).isEmpty()
              && Stream.of("automa", table.automa().name())
                  .map(Names::key)
                  .anyMatch(Names.key(entry.label())::equals);
      (gang ? Optional.of("") : figure(entry))
          .ifPresent(
              name -> {
                Map<String, Slot> slots = rules.slots(table, gang ? null : table.figure(name));
                Fields fields = Fields.of(entry, List.copyOf(slots.keySet()));
                Map<String, Object> memory =
                    found.computeIfAbsent(name, unused -> new LinkedHashMap<>());
                slots.forEach(
                    (key, slot) ->
                        new MemoryReader(placement)
                            .value(slot, fields.get(key))
                            .or(
                                () ->
                                    emptyText(slot, fields.get(key)).filter(any -> fields.has(key)))
                            .ifPresent(value -> memory.put(key, value)));
              });
    }
    return found;
  }

  /** Elsewhere "" is the same as leaving a key out. */
  private static Optional<Object> emptyText(Slot slot, Value given) {
    return slot.type() == Slot.Type.TEXT && given.node() instanceof Node.Text text && !text.blank()
        ? Optional.of("")
        : Optional.empty();
  }

  private Request request(Fields given) {
    Value name = given.get("for");
    if (Stream.of("actions", "dice", "react", "attacked", "beats", "lost").anyMatch(given::has)) {
      name.required();
    }
    return new Request(
        name.text().flatMap(typed -> character(typed, name)).orElse(null),
        given.get("actions").whole(0, Limits.ACTIONS).orElse(null),
        given.get("dice").words().stream().flatMap(die -> die.whole(1, 6).stream()).toList(),
        given.get("attacked").flag().orElse(false)
            ? Activation.Kind.DEFENCE
            : given.get("react").flag().orElse(false)
                ? Activation.Kind.REACTION
                : Activation.Kind.OWN,
        given.get("seed").seed().orElse(null));
  }

  private Optional<Activation> activation(Value entry) {
    Fields fields = entry.fields("character", "kind", "actions", "done", "refused");
    Activation.Kind kind =
        fields.get("kind").choice(Activation.Kind.class).orElse(Activation.Kind.OWN);
    int actions = fields.get("actions").whole(0, Limits.DICE).orElse(0);
    List<Done> done = done(fields.get("done"), true);
    List<Done> refused = done(fields.get("refused"), false);
    Value who = fields.get("character");
    return who.name()
        .flatMap(typed -> character(typed, who))
        .flatMap(
            name -> table.inPlay(name) ? Optional.of(name) : who.wrong(null, "expect.out", name))
        .map(name -> new Activation(name, kind, actions, done, refused));
  }

  private List<Done> done(Value list, boolean taken) {
    List<Value> entries = list.items();
    List<Done> steps = new ArrayList<>();
    for (Value entry : entries) {
      Fields step = entry.fields("do", "target");
      String target = step.get("target").text().orElse("");
      steps.add(
          new Done(
              step.get("do").required().text().orElse(""),
              declared.find(target).orElse(target),
              taken && steps.size() == entries.size() - 1));
    }
    return steps;
  }

  private static List<String> texts(Value list) {
    return list.words().stream().flatMap(item -> item.text().stream()).toList();
  }

  private <T> Map<String, T> byCharacter(
      Value mapping, BiFunction<String, Value, Optional<T>> read) {
    Map<String, T> found = new LinkedHashMap<>();
    DeclaredNames seen = new DeclaredNames();
    for (Value entry : Fields.entries(mapping, key -> true)) {
      seen.declare(entry.label(), entry);
      character(entry.label(), entry)
          .ifPresent(name -> read.apply(name, entry).ifPresent(each -> found.put(name, each)));
    }
    return found;
  }

  private Optional<String> character(String typed, Value where) {
    return declared
        .resolve(typed, where)
        .flatMap(
            name ->
                table.automa().find(name).isPresent()
                    ? Optional.of(name)
                    : where.wrong(null, "expect.not-automa", name));
  }

  private List<Expectation.ExpectedStep> steps(String character, Value list) {
    DeclaredNames traits = new DeclaredNames();
    table.figure(character).profile().traits().stream()
        .map(Trait::name)
        .filter(name -> traits.find(name).isEmpty())
        .forEach(name -> traits.declare(name, list));
    return list.words().stream()
        .flatMap(item -> item.required().text().map(text -> step(text, item, traits)).stream())
        .toList();
  }

  private Expectation.ExpectedStep step(String text, Value where, DeclaredNames traits) {
    String[] parts = Names.narrow(text).split("\\s+", 2);
    String verb = Names.key(parts[0]).replace('_', '-');
    if (parts.length == 1 && declared.find(text).isPresent() && !Verbs.ALL.contains(verb)) {
      where.wrong(Phrase.of("mend.quote-step"), "expect.name-for-step", text);
    }
    DeclaredNames names = verb.equals(Verbs.TRAIT) ? traits : declared;
    String targets = parts.length == 1 ? "" : parts[1];
    Integer actions = null;
    Matcher spent = SPENT.matcher(targets);
    if (names.find(targets).isEmpty() && spent.matches()) {
      targets = spent.group(1);
      actions = Integer.valueOf(spent.group(2));
    }
    List<List<String>> either =
        split(targets, "\\|", names).stream()
            .map(
                several ->
                    split(several, "[,、]", names).stream()
                        .flatMap(name -> names.resolve(name, where).stream())
                        .toList())
            .toList();
    return new Expectation.ExpectedStep(text, verb, either, actions);
  }

  /** A name may hold the separator itself. */
  private static List<String> split(String text, String separator, DeclaredNames names) {
    return names.find(text).isPresent()
        ? List.of(text)
        : Stream.of(text.split(separator, -1))
            .map(String::strip)
            .filter(part -> !part.isEmpty())
            .toList();
  }
}
