package automa.drools;

import automa.drools.DrlFile.Kind;
import automa.drools.DrlFile.Part;
import automa.facts.AgendaGroup;
import automa.facts.Orders;
import automa.facts.Verbs;
import automa.model.Field;
import automa.model.Length;
import automa.model.Manifest;
import automa.model.Mistake;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.RuleSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds what is wrong with a file of rules that compiles, even in a rule that has never fired. */
public record RuleCheck(RuleSet rules, RuleSet.Drl file) {
  static final Set<String> READERS =
      Set.of("whole", "length", "point", "choice", "flag", "text", "rectangles", "is");
  private static final Set<String> STATE_USES =
      Set.of("has 0", "giving 1", "clearing 1", "orders.give 1", "orders.clear 1");
  private static final Set<String> LENGTH_USES =
      Set.of("within 0", "upTo 0", "ahead 0", "movesAnd 1", "toward 1");
  private static final Set<String> MESSAGE_USES =
      Set.of("because 0", "orders.remind 0", "breakingTie 0");

  /** The texts that any rule gives to a method, as its first argument. */
  public static List<String> firstArguments(List<RuleSet.Drl> files, String method) {
    return files.stream()
        .flatMap(file -> DrlFile.of(file.text()).all(Kind.ARGUMENT))
        .filter(text -> text.value().startsWith(method + " 0 "))
        .map(text -> text.word(2, 3))
        .distinct()
        .toList();
  }

  /** What keeps the rules from being used. */
  List<Mistake> mistakes() {
    List<Mistake> found = new ArrayList<>();
    for (Part part : parts(Kind.MISTAKE)) {
      found.add(at(part, part.word(0, 2), part.word(1, 2)));
    }
    if (!DrlFile.of(file.text()).broken()) {
      for (Part text : parts(Kind.ARGUMENT)) {
        name(text).filter(unknown -> !isOwn(text.word(0, 3))).ifPresent(found::add);
      }
      RuleText.in(List.of(file)).forEach(rule -> group(rule, found));
    }
    return found;
  }

  /** What check reports, though play goes on without it. */
  public List<Mistake> flaws() {
    List<Mistake> found = new ArrayList<>();
    Set<String> messages = new HashSet<>();
    rules.messages().values().forEach(words -> messages.addAll(words.keySet()));
    for (Part text : parts(Kind.ARGUMENT)) {
      String word = text.word(2, 3);
      String key = use(text).equals("worded 0") ? "step." + word : word;
      boolean message =
          MESSAGE_USES.contains(use(text)) && word.matches("[a-z][a-z0-9.-]*[a-z0-9]");
      boolean ownStep = !key.equals(word) && !word.equals("throw") && !Verbs.ALL.contains(word);
      if ((message || ownStep) && !messages.contains(key)) {
        Phrase mend = Names.didYouMean(key, messages).orElse(null);
        found.add(at(text, "settings.no-message", key).mendedBy(mend));
      }
      misread(text).ifPresent(found::add);
      if (LENGTH_USES.contains(use(text)) && Length.parse(word).isEmpty()) {
        found.add(at(text, "value.not-length", text.word(0, 3), word));
      }
    }
    return found;
  }

  /** What is legal, but is unlikely to do what its author hopes. */
  public List<Mistake> warnings() {
    List<Mistake> found = new ArrayList<>();
    for (RuleText rule : RuleText.in(List.of(file))) {
      if (groups(group -> !group.asks()).contains(rule.group())) {
        rule.parts(Kind.CALL)
            .filter(call -> call.value().equals("answer"))
            .forEach(call -> found.add(rule.blame(call, "rules.never-asked", rule.group())));
      }
    }
    // A table may give a piece any role, so only a near miss is worth a word.
    Set<String> roles = rules.known(List.of(), Manifest::needs).keySet();
    for (Part text : parts(Kind.ARGUMENT)) {
      String role = text.word(2, 3);
      if (use(text).equals("role 0") && !role.isEmpty() && !roles.contains(role)) {
        Names.didYouMean(role, roles)
            .ifPresent(mend -> found.add(at(text, "rules.unknown-role", role).mendedBy(mend)));
      }
    }
    return found;
  }

  static Mistake wrongGroup(RuleText rule, Part where, String order, Orders.Kind kind) {
    List<Object> able = new ArrayList<>();
    for (String id : groups(group -> group.takes(kind))) {
      able.add(id.equals(AgendaGroup.STEP.id()) ? Phrase.of("rules.no-group") : '"' + id + '"');
    }
    boolean chain =
        kind == Orders.Kind.CHANGE && groups(AgendaGroup::ordersSteps).contains(rule.group());
    return rule.blame(where, "rules.wrong-group", order, able)
        .mendedBy(chain ? Phrase.of("mend.chain") : null);
  }

  private static List<String> groups(Predicate<AgendaGroup> which) {
    return Stream.of(AgendaGroup.values()).filter(which).map(AgendaGroup::id).toList();
  }

  private static void group(RuleText rule, List<Mistake> found) {
    String id = rule.group();
    Optional<AgendaGroup> group =
        Stream.of(AgendaGroup.values()).filter(each -> each.id().equals(id)).findFirst();
    if (group.isEmpty()) {
      Phrase mend = Names.mend(id, groups(any -> true));
      found.add(rule.blame(rule.part(), "rules.unknown-group", id).mendedBy(mend));
      return;
    }

    for (Part call : rule.parts(Kind.CALL).toList()) {
      if (call.value().startsWith("orders.")) {
        String method = call.value().substring("orders.".length());
        List<Orders.Kind> kinds = Orders.Kind.of(method);
        if (!kinds.isEmpty() && kinds.stream().noneMatch(group.get()::takes)) {
          found.add(wrongGroup(rule, call, method, kinds.get(kinds.size() - 1)));
        }
      }
    }
  }

  private Optional<Mistake> name(Part text) {
    String method = text.word(0, 3);
    String word = text.word(2, 3);
    if (STATE_USES.contains(use(text))) {
      return method.equals("orders.clear") && word.equals("rallied")
          ? Optional.empty()
          : among(text, "state", rules.stateNames());
    }
    if (Set.of("orders.inflict", "orders.allow", "orders.lessen").contains(method)) {
      return among(text, "effect", rules.known(List.of(), Manifest::effects).keySet());
    }
    if (Set.of("top 0", "orders.draw 0", "drawing 0").contains(use(text))) {
      return among(text, "deck", rules.known(List.of(), Manifest::decks).keySet());
    }
    if (use(text).equals("answer 0")) {
      return among(text, "question", rules.known(List.of(), Manifest::questions).keySet());
    }
    if (Set.of("remembering 0", "orders.remember 1").contains(use(text))
        || (method.startsWith("memory.") && reads(text))) {
      return among(text, "memory", memories());
    }
    if (reads(text)) {
      // Through a variable it may be a memory that is read, or the settings.
      Set<String> keys = new TreeSet<>(rules.known(List.of(), Manifest::settings).keySet());
      keys.addAll(memories());
      return among(text, "setting", keys);
    }
    return Optional.empty();
  }

  /** A setting or memory that is read as a type which it does not have. */
  private Optional<Mistake> misread(Part text) {
    String reader = reader(text);
    if (!reads(text) || reader.equals("is")) {
      return Optional.empty();
    }
    String key = text.word(2, 3);
    List<Manifest> manifests = new ArrayList<>(List.of(rules.game()));
    rules.packs().values().forEach(pack -> manifests.add(pack.manifest()));
    List<Field> fields = new ArrayList<>();
    for (Manifest each : manifests) {
      fields.addAll(each.memory().values());
      fields.addAll(each.gangMemory().values());
      each.settings().values().forEach(setting -> fields.add(setting.field()));
    }
    fields.removeIf(field -> !field.key().equals(key));
    List<String> types = fields.stream().map(field -> Names.word(field.type())).toList();
    boolean wrong = !types.isEmpty() && !types.contains(reader) && !isOwn(reader);
    return wrong ? Optional.of(at(text, "rules.misread", key, types.get(0))) : Optional.empty();
  }

  /** A rule's own function may have any name. */
  private boolean isOwn(String method) {
    return RuleText.named(method, RuleText.in(rules.files(), Kind.DECLARATION)).isPresent();
  }

  private Set<String> memories() {
    Set<String> keys =
        new TreeSet<>(rules.declared(rules.packs().keySet(), Manifest::memory).keySet());
    keys.addAll(rules.declared(rules.packs().keySet(), Manifest::gangMemory).keySet());
    return keys;
  }

  private Optional<Mistake> among(Part text, String kind, Collection<String> known) {
    String word = text.word(2, 3);
    if (known.contains(word)) {
      return Optional.empty();
    }
    Phrase declare = Phrase.of("mend.declare." + kind, word);
    Phrase mend =
        Names.didYouMean(word, known)
            .map(near -> Phrase.of("mend.or-else", near, declare))
            .orElse(declare);
    return Optional.of(at(text, "rules.undeclared." + kind, word).mendedBy(mend));
  }

  /** Whether the text is the key of a setting or a memory that is being read. */
  private static boolean reads(Part text) {
    return text.word(1, 3).equals("0") && READERS.contains(reader(text));
  }

  private static String reader(Part text) {
    return text.word(0, 3).replace("memory.", "");
  }

  private static String use(Part text) {
    return text.word(0, 3) + " " + text.word(1, 3);
  }

  private Mistake at(Part part, String key, Object... values) {
    int line = DrlFile.of(file.text()).line(part.start());
    return Mistake.at(file.path(), line, key, values).quoting(file.text());
  }

  private List<Part> parts(Kind kind) {
    return DrlFile.of(file.text()).all(kind).toList();
  }
}
