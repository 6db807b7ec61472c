package automa.store;

import automa.drools.RuleCheck;
import automa.engine.Request;
import automa.facts.Activation;
import automa.facts.Done;
import automa.facts.Verbs;
import automa.model.Field;
import automa.model.Limits;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.model.Trait;
import automa.store.Expectation.Aspect;
import automa.store.Expectation.Check;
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
record ExpectationReader(Table table, DeclaredNames declared, ManifestValues own) {
  private static final Pattern SPENT = Pattern.compile("(?i)(.*?) ?(?<![^ ])[x×](\\d{1,6})");

  private static final String[] GIVEN_KEYS = {
    "for",
    "actions",
    "dice",
    "react",
    "attacked",
    "beats",
    "lost",
    "deploys",
    "seed",
    "turns",
    "acting",
    "rolls",
    "fight"
  };

  Expectation read(Value value) {
    List<String> keys = new ArrayList<>(List.of("given", "notes"));
    Stream.of(Aspect.values()).map(Names::word).forEach(keys::add);
    Fields expect = Fields.of(value, keys);
    Fields given = expect.get("given").fields(GIVEN_KEYS);
    if (expect.has("result")) {
      given.get("fight").required();
    }
    if (expect.has("asks")) {
      given.get("acting").required();
    }
    return new Expectation(
        value.line(),
        new Expectation.Given(
            request(given),
            given.get("acting").items(this::activation),
            given.gives("beats") ? declared.resolve(given.get("beats")).orElse(null) : null,
            given.flag("lost"),
            given.flag("deploys"),
            given.get("turns").whole(1, Limits.TURNS).orElse(null),
            rolls(given.get("rolls")),
            given.has("fight") ? pair(given.get("fight"), 1, 6).orElse(List.of()) : List.of()),
        Stream.of(Aspect.values())
            .flatMap(key -> checks(key, expect.get(Names.word(key))))
            .toList());
  }

  private Stream<Check> checks(Aspect key, Value value) {
    return switch (key) {
      case STEPS -> each(key, value, true, this::steps);
      case DICE, ACTIONS -> each(key, value, true, (name, count) -> count.required().count());
      case AIM -> each(key, value, true, (name, aim) -> aim(aim));
      case TOTALS ->
          each(key, value, true, (name, two) -> pair(two, -Limits.NUMBER, Limits.NUMBER));
      case AT -> each(key, value, false, (name, at) -> own.values().point(at));
      case STATES -> each(key, value, false, this::states);
      case WOUNDS -> each(key, value, false, (name, count) -> count.required().count());
      case CARRYING ->
          each(
              key,
              value,
              false,
              (name, load) ->
                  load.is("none") && declared.find("none").isEmpty()
                      ? Optional.of("none")
                      : declared.resolve(load));
      case MEMORY -> value.entries().stream().flatMap(this::memory);
      case FIRES, SPARES ->
          value.words(Value::text).stream().map(rule -> new Check(key, "", "", rule));
      case CHI -> one(key, value.count());
      case TURNOVER, ASKS -> one(key, value.flag());
      case ORDER -> one(key, Optional.of(value.words(this::character)));
      case EFFECTS -> one(key, Optional.of(value.words(effect -> effect.choice(effects()))));
      case WINNER -> one(key, value.choice(List.of("automa", "player", "draw", "none")));
      case RESULT -> one(key, value.choice(effects("nothing")));
    };
  }

  private List<String> effects(String... more) {
    return Stream.concat(own.rules().effects(table.packs()).stream(), Stream.of(more)).toList();
  }

  /** An empty list checks nothing. */
  private static Stream<Check> one(Aspect key, Optional<?> expected) {
    return expected.stream()
        .filter(any -> !any.equals(List.of()))
        .map(each -> new Check(key, "", "", each));
  }

  /** A check for each piece that a mapping names, which may have to be one that the rules run. */
  private Stream<Check> each(
      Aspect key, Value mapping, boolean automas, BiFunction<String, Value, Optional<?>> read) {
    List<Check> checks = new ArrayList<>();
    DeclaredNames seen = new DeclaredNames();
    for (Value entry : mapping.entries()) {
      seen.declare(entry.label(), entry);
      String name =
          (automas ? character(entry.label(), entry) : declared.resolve(entry.label(), entry))
              .orElse(null);
      if (name != null) {
        read.apply(name, entry).ifPresent(value -> checks.add(new Check(key, name, "", value)));
      }
    }
    return checks.stream();
  }

  private Optional<List<Point>> aim(Value aim) {
    return aim.absent() || aim.is("none")
        ? Optional.of(List.of())
        : own.values().point(aim).map(List::of);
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
  private Optional<Map<String, Optional<Integer>>> states(String character, Value given) {
    Piece piece = table.piece(character);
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
        State state = own.rules().state(table, name);
        if (state != null && State.BUILT_IN.contains(state.name())) {
          boolean not = had.is("0") || !had.flag().orElse(true);
          states.put(name, not ? Expectation.NOT_HAD : Optional.empty());
        } else {
          Node alone = new Node.Entries(List.of(entry), entry.line());
          states.putAll(own.states(table, piece, Value.of(item.label(), alone, item.mistakes())));
        }
      }
    }
    return Optional.of(states);
  }

  private Map<String, Integer> rolls(Value mapping) {
    Map<String, Integer> rolls = new LinkedHashMap<>();
    for (Value entry : mapping.entries()) {
      List<String> dice = RuleCheck.firstArguments(own.rules().files(), "rolled");
      // A rule may make up a die's name as it goes.
      Optional<Phrase> meant =
          dice.contains(entry.label()) ? Optional.empty() : Names.didYouMean(entry.label(), dice);
      meant.ifPresent(mend -> entry.wrong(mend, "expect.unknown-die"));
      entry.required().whole(1, Limits.NUMBER).ifPresent(face -> rolls.put(entry.label(), face));
    }
    return rolls;
  }

  /** The gang goes by "automa", or by its own name. Only here does "" differ from no value. */
  private Stream<Check> memory(Value entry) {
    List<String> gangNames = List.of("automa", Names.key(table.automa().name()));
    boolean gang =
        declared.find(entry.label()).isEmpty() && gangNames.contains(Names.key(entry.label()));
    String name = gang ? "" : declared.resolve(entry.label(), entry).orElse(null);
    if (name == null) {
      return Stream.empty();
    }
    List<Check> checks = new ArrayList<>();
    Map<String, Field<?>> fields = own.rules().memory(table, gang ? null : table.piece(name));
    Fields given = Fields.of(entry, List.copyOf(fields.keySet()));
    for (Field<?> field : fields.values()) {
      Value value = given.get(field.key());
      boolean written =
          given.has(field.key()) && value.node() instanceof Node.Text text && !text.blank();
      Object expected =
          own.values()
              .declared(field, value)
              .orElse(written && field.type() == Field.Type.TEXT ? "" : null);
      if (expected != null) {
        checks.add(new Check(Aspect.MEMORY, name, field.key(), expected));
      }
    }
    return checks.stream();
  }

  private Request request(Fields given) {
    Value name = given.get("for");
    if (Stream.of("actions", "dice", "react", "attacked", "beats", "lost", "deploys")
        .anyMatch(given::has)) {
      name.required();
    }
    return new Request(
        name.text().flatMap(typed -> character(typed, name)).orElse(null),
        given.get("actions").whole(0, Limits.ACTIONS).orElse(null),
        given.get("dice").words(die -> die.whole(1, 6)),
        given.flag("attacked")
            ? Activation.Kind.DEFENCE
            : given.flag("react") ? Activation.Kind.REACTION : Activation.Kind.OWN,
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
    return character(who)
        .flatMap(name -> who.allow(name, table.inPlay(name), "expect.out"))
        .map(name -> new Activation(name, kind, actions, done, refused));
  }

  private List<Done> done(Value list, boolean taken) {
    List<Value> entries = list.items();
    List<Done> steps = new ArrayList<>();
    for (Value entry : entries) {
      Fields step = entry.fields("do", "target");
      String target = step.text("target");
      boolean last = taken && steps.size() == entries.size() - 1;
      String verb = step.get("do").required().typed();
      steps.add(new Done(verb, declared.find(target).orElse(target), last));
    }
    return steps;
  }

  private Optional<String> character(Value name) {
    return name.name().flatMap(typed -> character(typed, name));
  }

  private Optional<String> character(String typed, Value where) {
    return declared
        .resolve(typed, where)
        .flatMap(name -> where.allow(name, table.sideOf(name) != Side.PLAYER, "expect.not-automa"));
  }

  /** A list that begins with "..." checks nothing. */
  private Optional<List<Expectation.ExpectedStep>> steps(String character, Value list) {
    DeclaredNames traits = new DeclaredNames();
    table.figure(character).traits().stream()
        .map(Trait::name)
        .filter(name -> traits.find(name).isEmpty())
        .forEach(name -> traits.declare(name, list));
    return Optional.of(
            list.words(item -> item.required().text().map(text -> step(text, item, traits))))
        .filter(steps -> steps.isEmpty() || !steps.get(0).isTheRest());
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
    List<List<String>> either = new ArrayList<>();
    for (String several : split(targets, "\\|", names)) {
      List<String> typed = split(several, "[,、]", names);
      either.add(typed.stream().flatMap(name -> names.resolve(name, where).stream()).toList());
    }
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
