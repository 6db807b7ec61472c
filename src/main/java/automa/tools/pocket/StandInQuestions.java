package automa.tools.pocket;

import automa.engine.Planner;
import automa.facts.Property;
import automa.facts.StandInFacts;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Sighting;
import automa.model.Table;
import automa.space.Beliefs.Literal;
import automa.space.Claim;
import automa.space.EyeQuestions;
import automa.space.Question;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The questions that only stand-ins need: about what can be seen on one of them, and whether any of
 * the rest fits all that a rule asks of it.
 */
record StandInQuestions(
    Planner planner, Words words, String actor, PossibleValues possible, LeftOut leftOut) {

  /** Whatever is about a piece that the player has already picked out comes first. */
  List<Claim> doubts(
      Table table, List<Literal> example, Set<String> rules, Supplier<List<Claim>> usual) {
    List<Literal> known =
        example.stream().filter(each -> isKnown(table, each.claim(), example)).toList();
    if (known.isEmpty() && example.stream().anyMatch(StandInQuestions::isThere)) {
      return List.of(aboutTheRest(table, example, rules));
    }
    List<Literal> parts = known.isEmpty() ? example : known;
    if (!parts.isEmpty() && parts.get(0).claim() instanceof Claim.Unusual first) {
      boolean declared = Glance.of(first).isEmpty() && Remark.verbOf(first).isEmpty();
      return List.of(declared ? first : aboutOneProperty(parts));
    }
    Predicate<String> opponent = piece -> role(piece) == StandIn.Role.OPPONENT;
    Stream<Claim> others =
        usual.get().stream().filter(each -> rest(table, each).allMatch(opponent));
    return Stream.concat(others, parts.stream().map(Literal::claim))
        .filter(Claim.Visible.class::isInstance)
        .distinct()
        .toList();
  }

  /**
   * Whether it leaves no piece to be sought. The plain flow looks from the actor at all of the
   * player's figures, and never asks if one is there.
   */
  private boolean isKnown(Table table, Claim claim, List<Literal> example) {
    boolean fromTheActor =
        claim instanceof Claim.Visible
            && !claim.is(Sighting.Kind.BETWEEN)
            && claim.pairs().stream().allMatch(pair -> pair.has(actor));
    Predicate<String> inView =
        piece -> role(piece) == StandIn.Role.OPPONENT && !example.contains(there(piece));
    return rest(table, claim).allMatch(piece -> fromTheActor && inView.test(piece));
  }

  private static Literal there(String piece) {
    return new Literal(new Claim.Unusual(piece, Glance.THERE), true);
  }

  /**
   * The rest are given up once there is no name left for them, or sooner for a rule that counts.
   */
  private Claim aboutTheRest(Table table, List<Literal> example, Set<String> rules) {
    for (String piece : rest(table, example)) {
      Literal there = there(piece);
      boolean counts = rules.stream().anyMatch(leftOut::countsPieces);
      int last = StandIn.HIGHEST - (counts && role(piece) == StandIn.Role.OPPONENT ? 1 : 0);
      boolean spent = StandIn.of(piece).orElseThrow().number() >= last;
      if (!counts && (spent || !example.contains(there))) {
        rules.forEach(rule -> leftOut.note(rule, StandInFacts.Lack.SEVERAL_PIECES));
      }
      if (spent && example.contains(there)) {
        return new Claim.All(List.of(new Literal(there.claim(), false)));
      }
    }
    return new Claim.All(example);
  }

  /**
   * Each glance at a property is made only after those before it, so the last yes says them all.
   */
  private static Claim aboutOneProperty(List<Literal> parts) {
    Literal first = parts.get(0);
    List<Literal> same = parts.stream().filter(each -> sameProperty(first, each)).toList();
    int last = same.size() - 1;
    while (last >= 0 && !same.get(last).holds()) {
      last--;
    }
    return new Claim.All(
        last < 0 ? List.of(new Literal(first.claim(), true)) : same.subList(0, last + 1));
  }

  private static boolean sameProperty(Literal one, Literal other) {
    Optional<Property> property = Glance.of(one.claim()).map(Glance::property);
    return property.isPresent()
        && one.claim().names().equals(other.claim().names())
        && property.equals(Glance.of(other.claim()).map(Glance::property));
  }

  Optional<Question> question(Table table, List<Claim> doubts, Supplier<Optional<Question>> usual) {
    Optional<Question> question =
        doubts.get(0) instanceof Claim.All all
            ? Optional.of(fits(table, all.parts()))
            : usual.get();
    TheRest rest = new TheRest(planner, words, actor, table);
    return question.map(asked -> asked.with(asked.answers().stream().map(rest::after).toList()));
  }

  private Question fits(Table table, List<Literal> parts) {
    List<Question.Answer> answers =
        Question.Answer.yesOrNo(parts.stream().map(Literal::sighting).toList());
    List<String> sought = rest(table, parts);
    if (sought.isEmpty()) {
      return new Question(text(table, parts.get(parts.size() - 1)), List.of(), answers);
    }
    if (parts.size() == 1 && !parts.get(0).holds()) {
      return new Question(Phrase.NONE, List.of(), answers.subList(0, 1));
    }
    List<Phrase> lines = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Literal part = parts.get(i);
      boolean implied =
          parts.stream().skip(i + 1L).anyMatch(later -> later.holds() && sameProperty(part, later));
      if (!isThere(part) && !implied) {
        Phrase answer = Phrase.of(part.holds() ? "ask.yes" : "ask.no");
        lines.add(Phrase.of("pocket.fit.line", asSought(text(table, part), sought), answer));
      }
    }
    List<String> picked =
        sought.stream()
            .flatMap(piece -> StandIn.on(table, role(piece)))
            .filter(piece -> !sought.contains(piece))
            .toList();
    if (!picked.isEmpty()) {
      lines.add(Phrase.of("pocket.fit.not", picked));
    }
    lines.add(Phrase.of("pocket.fit.call", sought));
    String who = sought.size() > 1 ? "several" : Names.word(role(sought.get(0)));
    return new Question(Phrase.of("pocket.fit." + who), lines, answers);
  }

  private Phrase text(Table table, Literal part) {
    if (!(part.claim() instanceof Claim.Unusual own)) {
      EyeQuestions questions = new EyeQuestions(planner.scale(table), actor);
      return questions.plainly((Claim.Visible) part.claim()).text();
    }
    Optional<Glance> glance = Glance.of(own);
    if (glance.isPresent()) {
      return glance.get().words(own.piece(), possible.of(own.piece(), glance.get().property()));
    }
    return Remark.verbOf(own)
        .map(verb -> Phrase.of("pocket.is.done", words.sayOr("step." + verb, verb)))
        .orElseGet(() -> Question.of(own).text());
  }

  /** A piece that is still to be found has no name yet. */
  private static Phrase asSought(Phrase text, List<String> sought) {
    List<Object> values = new ArrayList<>(text.values());
    for (String piece : sought) {
      Collections.replaceAll(values, piece, Phrase.of("pocket.that." + Names.word(role(piece))));
    }
    return new Phrase(text.key(), values);
  }

  private static boolean isThere(Literal part) {
    return part.claim() instanceof Claim.Unusual asked && asked.question().equals(Glance.THERE);
  }

  private static StandIn.Role role(String piece) {
    return StandIn.of(piece).orElseThrow().role();
  }

  /** The stand-ins for all the rest that it speaks of. */
  private static Stream<String> rest(Table table, Claim claim) {
    return claim.names().stream().filter(piece -> StandIn.isTheRest(table, piece));
  }

  private static List<String> rest(Table table, List<Literal> parts) {
    return parts.stream().flatMap(part -> rest(table, part.claim())).distinct().toList();
  }
}
