package automa.store;

import automa.drools.RuleCheck;
import automa.engine.Request;
import automa.facts.Activation;
import automa.facts.Done;
import automa.facts.Verbs;
import automa.model.Effect;
import automa.model.Field;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.State;
import automa.model.Table;
import automa.model.Trait;
import automa.store.Expectation.Check;
import automa.store.Expectation.Key;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the expect section of a scenario. */
record ExpectationReader(Table table, DeclaredNames declared, ManifestValues own) {
  private static final Pattern SPENT = Pattern.compile("(?i)(.*?) ?(?<![^ ])[x×](\\d{1,6})");

  Expectation read(Value value) {
    List<String> keys = Stream.of(Key.values()).map(Names::word).toList();
    Fields expect =
        Fields.of(value, Stream.concat(Stream.of("given", "notes"), keys.stream()).toList());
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
    Map.of("result", "fight", "asks", "acting")
        .forEach(
            (key, needs) -> {
              if (expect.has(key)) {
                given.get(needs).required();
              }
            });
    Value beats = given.get("beats");
    return new Expectation(
        value.line(),
        new Expectation.Given(
            request(given),
            given.get("acting").items(this::activation),
            beats.absent() ? null : declared.resolve(beats).orElse(null),
            given.get("lost").flag().orElse(false),
            given.get("turns").whole(1, Limits.TURNS).orElse(null),
            rolls(given.get("rolls")),
            given.has("fight") ? pair(given.get("fight"), 1, 6).orElse(List.of()) : List.of()),
        Stream.of(Key.values()).flatMap(key -> checks(key, expect.get(Names.word(key)))).toList());
  }

  private Stream<Check> checks(Key key, Value value) {
    Function<Optional<?>, Stream<Check>> one =
        expected ->
            expected
                .filter(any -> !any.equals(List.of()))
                .map(each -> new Check(key, "", "", each))
                .stream();
    return switch (key) {
      case STEPS ->
          each(
              key,
              value,
              true,
              (name, list) ->
                  Optional.of(steps(name, list))
                      .filter(steps -> steps.isEmpty() || !steps.get(0).isTheRest()));
      case DICE, ACTIONS -> each(key, value, true, (name, count) -> count.required().count());
      case AIM ->
          each(
              key,
              value,
              true,
              (name, aim) ->
                  aim.absent() || aim.is("none")
                      ? Optional.of(List.of())
                      : own.values().point(aim).map(List::of));
      case TOTALS ->
          each(key, value, true, (name, totals) -> pair(totals, -Limits.NUMBER, Limits.NUMBER));
      case AT -> each(key, value, false, (name, at) -> own.values().point(at));
      case STATES ->
          each(key, value, false, (name, list) -> Optional.of(states(table.figure(name), list)));
      case MEMORY -> Fields.entries(value).stream().flatMap(this::memory);
      case FIRES, SPARES ->
          value.words(Value::text).stream().map(rule -> new Check(key, "", "", rule));
      case CHI -> one.apply(value.count());
      case TURNOVER, ASKS -> one.apply(value.flag());
      case ORDER ->
          one.apply(
              Optional.of(
                  value.words(item -> item.name().flatMap(typed -> character(typed, item)))));
      case EFFECTS ->
          one.apply(
              Optional.of(value.words(effect -> effect.choice(Effect.class).map(Names::word))));
      case WINNER -> one.apply(value.choice(List.of("automa", "player", "draw", "none")));
      case RESULT ->
          one.apply(
              value.choice(
                  Stream.concat(Stream.of(Effect.values()).map(Names::word), Stream.of("nothing"))
                      .toList()));
    };
  }

  /** A check for each character that a mapping names, who may have to be the automa's. */
  private Stream<Check> each(
      Key key, Value mapping, boolean automas, BiFunction<String, Value, Optional<?>> read) {
    List<Check> checks = new ArrayList<>();
    DeclaredNames seen = new DeclaredNames();
    for (Value entry : Fields.entries(mapping)) {
      seen.declare(entry.label(), entry);
      (automas ? character(entry.label(), entry) : figure(entry))
          .ifPresent(
              name ->
                  read.apply(name, entry)
                      .ifPresent(expected -> checks.add(new Check(key, name, "", expected))));
    }
    return checks.stream();
  }

  /** The attacker's number, and the defender's. */
  private static Optional<List<Integer>> pair(Value list, int least, int most) {
    List<Value> numbers = list.words();
    return numbers.size() == 2
        ? Optional.of(
            numbers.stream().map(each -> each.required().whole(least, most).orElse(least)).toList())
        : list.wrong(null, "expect.not-two");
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
        if (State.BUILT_IN.contains(name)) {
          boolean not = had.is("0") || !had.flag().orElse(true);
          states.put(name, not ? Expectation.NOT_HAD : Optional.empty());
        } else {
          Node alone = new Node.Entries(List.of(entry), entry.line());
          states.putAll(own.states(table, figure, Value.of(item.label(), alone, item.mistakes())));
        }
      }
    }
    return states;
  }

  private Map<String, Integer> rolls(Value mapping) {
    Map<String, Integer> rolls = new LinkedHashMap<>();
    for (Value entry : Fields.entries(mapping)) {
      List<String> dice = RuleCheck.firstArguments(own.rules().files(), "rolled");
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

  /** The gang goes by "automa", or by its own name. Only here does "" differ from no value. */
  private Stream<Check> memory(Value entry) {
    boolean gang =
        declared.find(entry.label()).isEmpty()
            && Stream.of("automa", table.automa().name())
                .map(Names::key)
                .anyMatch(Names.key(entry.label())::equals);
    List<Check> checks = new ArrayList<>();
    for (String name : (gang ? Optional.of("") : figure(entry)).stream().toList()) {
      Map<String, Field<?>> fields = own.rules().memory(table, gang ? null : table.figure(name));
      Fields given = Fields.of(entry, List.copyOf(fields.keySet()));
      fields.forEach(
          (key, field) -> {
            boolean empty =
                field.type() == Field.Type.TEXT
                    && given.has(key)
                    && given.get(key).node() instanceof Node.Text text
                    && !text.blank();
            own.values()
                .declared(field, given.get(key))
                .or(() -> Optional.of("").filter(any -> empty))
                .ifPresent(value -> checks.add(new Check(Key.MEMORY, name, key, value)));
          });
    }
    return checks.stream();
  }

  private Request request(Fields given) {
    Value name = given.get("for");
    if (Stream.of("actions", "dice", "react", "attacked", "beats", "lost").anyMatch(given::has)) {
      name.required();
    }
    return new Request(
        name.text().flatMap(typed -> character(typed, name)).orElse(null),
        given.get("actions").whole(0, Limits.ACTIONS).orElse(null),
        given.get("dice").words(die -> die.whole(1, 6)),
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
    table.figure(character).traits().stream()
        .map(Trait::name)
        .filter(name -> traits.find(name).isEmpty())
        .forEach(name -> traits.declare(name, list));
    return list.words(item -> item.required().text().map(text -> step(text, item, traits)));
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
