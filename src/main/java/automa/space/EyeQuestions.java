package automa.space;

import automa.model.Gap;
import automa.model.Names;
import automa.model.Observations;
import automa.model.Pair;
import automa.model.Phrase;
import automa.model.Scale;
import automa.model.Sighting;
import automa.model.Span;
import automa.model.Stick;
import automa.space.Question.Answer;
import automa.space.Question.Kind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The questions that one look from the actor can answer, and what each answer asserts. */
public record EyeQuestions(Scale scale, String actor) {
  private static final int ROUGH_LENGTHS = 16;

  /** Lengths over the one and up to the other. */
  private record Band(double over, double upTo) {}

  public Question rally(List<Sighting> extras, List<String> named, int needed) {
    List<Answer> answers = new ArrayList<>();
    for (Sighting able : extras) {
      answers.add(new Answer(Phrase.just(able.of().get(0)), Observations.that(able)));
    }
    Phrase tooFew = needed > 1 ? Phrase.of("ask.too-few", needed) : Phrase.of("ask.none");
    answers.add(new Answer(Phrase.of("ask.or"), tooFew, Observations.noneOf(extras.stream())));
    Phrase hint =
        named.isEmpty() ? Phrase.of("ask.rally-hint") : Phrase.of("ask.rally-so-far", named);
    return new Question(Kind.RALLY, Phrase.of("ask.rally"), List.of(hint), answers);
  }

  public Question nearest(List<String> among, List<String> aside) {
    Phrase next = Phrase.of("ask.next-nearest", actor, aside);
    Phrase text = aside.isEmpty() ? Phrase.of("ask.nearest", actor) : next;
    return new Question(Kind.NEAREST, text, List.of(), eachNearest(among));
  }

  /** For one that is known to touch some already. */
  public Question alsoTouching(List<String> known, List<String> among) {
    List<Answer> answers = new ArrayList<>();
    answers.add(new Answer(Phrase.of("ask.nobody-else"), beyond(among, scale.contact())));
    for (String one : among) {
      answers.add(
          new Answer(
              Phrase.just(one), Observations.that(Sighting.within(actor, one, scale.contact()))));
    }
    return new Question(Phrase.of("ask.also-touching", actor, known), List.of(), answers);
  }

  public Question nearestFeature(List<String> among) {
    return new Question(Phrase.of("ask.nearest-feature", actor), List.of(), eachNearest(among));
  }

  private List<Answer> eachNearest(List<String> among) {
    return among.stream().map(one -> new Answer(Phrase.just(one), nearestOf(among, one))).toList();
  }

  /** A row for each opponent, with a button for each band. */
  public Question nearestAndHowFar(
      List<String> opponents, List<Double> limits, Predicate<Observations> possible) {
    List<String> maybe =
        opponents.stream().filter(chosen -> possible.test(nearestOf(opponents, chosen))).toList();
    List<Answer> answers = rows(maybe, opponents, bands(limits));
    return maybe.size() == 1
        ? new Question(Phrase.of("ask.how-far", actor, maybe.get(0)), List.of(), answers)
        : new Question(Kind.NEAREST, Phrase.of("ask.nearest-how-far", actor), List.of(), answers);
  }

  /** For each of some pieces and each band: it is the nearest of them all, and lies there. */
  private List<Answer> rows(List<String> some, List<String> all, List<Band> bands) {
    List<Answer> answers = new ArrayList<>();
    for (String chosen : some) {
      for (Band band : bands) {
        Observations says = in(band, List.of(chosen)).and(nearestOf(all, chosen));
        answers.add(new Answer(Phrase.just(chosen), brief(band), says));
      }
    }
    return answers;
  }

  /**
   * A question with the features' answers too. Any of its own but contact says that no feature is
   * near.
   */
  public Question withFeatures(Question asked, Question features, Observations apart) {
    Answer none = features.answers().get(0);
    if (!none.row().equals(Phrase.NONE)) {
      return asked;
    }
    List<Answer> near = features.answers().subList(1, features.answers().size());
    List<Phrase> rows = near.stream().map(Answer::row).distinct().toList();
    List<Phrase> hints = new ArrayList<>(asked.hints());
    hints.add(0, Phrase.of("ask.features-first", rows, none.label().values().get(0)));
    List<Answer> answers = new ArrayList<>();
    for (Answer own : asked.answers()) {
      boolean touching =
          apart.statements().stream().anyMatch(any -> own.says().says(any.get(0).not()));
      answers.add(touching ? own : own.and(none.says()));
    }
    near.forEach(answer -> answers.add(answer.and(apart)));
    return new Question(asked.kind(), asked.text(), hints, answers);
  }

  public Observations beyond(List<String> pieces, double limit) {
    return in(new Band(limit, Double.POSITIVE_INFINITY), pieces);
  }

  public Question howFar(String other, List<Double> limits) {
    List<Answer> answers = new ArrayList<>();
    bands(limits).forEach(band -> answers.add(new Answer(label(band), in(band, List.of(other)))));
    return new Question(Phrase.of("ask.how-far", actor, other), List.of(), answers);
  }

  public Question nearestBands(List<String> opponents, List<Double> limits) {
    List<Answer> answers = new ArrayList<>();
    for (Band band : bands(limits)) {
      Phrase label =
          Double.isInfinite(band.upTo())
              ? Phrase.of("ask.nobody", reach(band.over()))
              : Phrase.of("ask.somebody", reach(band.upTo()));
      answers.add(new Answer(label, in(band, opponents)));
    }
    return new Question(Phrase.NONE, List.of(), answers);
  }

  public Question features(List<String> features, List<Double> limits) {
    List<Band> bands = bands(limits);
    Band beyond = bands.get(limits.size());
    List<Answer> answers = rows(features, features, bands.subList(0, limits.size()));
    Phrase none = Phrase.of("ask.no-feature", reach(beyond.over()));
    answers.add(0, new Answer(none, in(beyond, features)));
    return new Question(Phrase.of("ask.features", actor), List.of(), answers);
  }

  /**
   * The nearest opponent in range and in sight; those who would be spared must be out of melee too.
   * With mayTouch, whoever touches the actor comes first.
   */
  public Question shot(List<String> opponents, double range, Set<String> spared, boolean mayTouch) {
    Function<String, Stream<Sighting>> clear =
        target ->
            Stream.of(
                    Sighting.within(actor, target, range),
                    Sighting.that(Sighting.Kind.IN_SIGHT, actor, target),
                    Sighting.that(Sighting.Kind.IN_MELEE, target).not())
                .limit(spared.contains(target) ? 3 : 2);
    List<Answer> answers = new ArrayList<>();
    Observations apart = mayTouch ? beyond(opponents, scale.contact()) : Observations.NOTHING;
    Observations none = apart;
    for (String chosen : opponents) {
      Observations says = apart.and(Observations.each(clear.apply(chosen)));
      for (String other : opponents) {
        if (!other.equals(chosen)) {
          Stream<Sighting> unclear = clear.apply(other).map(Sighting::not);
          Stream<Sighting> farther = Stream.of(before(opponents, chosen, other));
          says = says.and(Observations.anyOf(Stream.concat(unclear, farther)));
        }
      }
      if (mayTouch) {
        Observations touches = Observations.that(Sighting.within(actor, chosen, scale.contact()));
        Observations first = touches.and(nearestOf(opponents, chosen));
        answers.add(new Answer(Phrase.just(chosen), Phrase.of("ask.touching"), first));
        answers.add(new Answer(Phrase.just(chosen), Phrase.of("ask.can-shoot"), says));
      } else {
        answers.add(new Answer(Phrase.just(chosen), says));
      }
      none = none.and(Observations.anyOf(clear.apply(chosen).map(Sighting::not)));
    }
    answers.add(new Answer(Phrase.of("ask.or"), Phrase.of("ask.none"), none));
    Phrase text = Phrase.of(mayTouch ? "ask.touch-or-shot" : "ask.shot", actor);
    Phrase hint = Phrase.of(spared.isEmpty() ? "ask.seen" : "ask.clear-shot", reach(range));
    return new Question(Kind.NEAREST, text, List.of(hint), answers);
  }

  /** Whatever a house rule may want to know, as a question of its own. */
  public Question plainly(Claim.Visible claim) {
    if (claim instanceof Claim.Amount amount) {
      return roughly(amount.gap());
    }
    Sighting seen = claim.sighting();
    List<Object> values = new ArrayList<>(seen.of());
    values.add(reach(seen.limit()));
    return new Question(
        new Phrase("ask.is." + Names.word(seen.kind()), values),
        seen.kind() == Sighting.Kind.WITHIN ? List.of(Phrase.of("ask.measure-it")) : List.of(),
        Answer.yesOrNo(List.of(seen)));
  }

  private Question roughly(Gap gap) {
    Pair pair = gap.pair();
    double least = gap.span().least();
    double reach =
        gap.span().unbounded() ? 3 * scale.of(Stick.LONG.length()) : gap.span().most() - least;
    Set<Answer> answers = new LinkedHashSet<>();
    for (int i = 0; i <= ROUGH_LENGTHS; i++) {
      double whole = Math.rint(least + reach * i / ROUGH_LENGTHS);
      double length = Math.max(least, Math.min(gap.span().most(), whole));
      Sighting atMost = Sighting.within(pair.one(), pair.other(), length);
      Sighting atLeast = Sighting.within(pair.one(), pair.other(), length - Span.GRAIN).not();
      Observations says = Observations.each(Stream.of(atMost, atLeast));
      answers.add(new Answer(Phrase.just(Span.exactly(length)), says));
    }
    return new Question(
        Phrase.of("ask.roughly", pair.one(), pair.other()), List.of(), List.copyOf(answers));
  }

  private Observations nearestOf(List<String> among, String chosen) {
    Stream<String> others = among.stream().filter(other -> !other.equals(chosen));
    return Observations.each(others.map(other -> before(among, chosen, other)));
  }

  /** Of equals the player taps the first listed, so one listed later must be strictly nearer. */
  private Sighting before(List<String> listed, String chosen, String other) {
    return listed.indexOf(chosen) < listed.indexOf(other)
        ? Sighting.noFarther(actor, chosen, other)
        : Sighting.noFarther(actor, other, chosen).not();
  }

  private static List<Band> bands(List<Double> limits) {
    List<Band> bands = new ArrayList<>();
    double over = -1;
    for (double limit : limits) {
      bands.add(new Band(over, limit));
      over = limit;
    }
    bands.add(new Band(over, Double.POSITIVE_INFINITY));
    return bands;
  }

  /** The nearest of these pieces lies in the band. */
  private Observations in(Band band, List<String> pieces) {
    DoubleFunction<Stream<Sighting>> within =
        limit -> pieces.stream().map(piece -> Sighting.within(actor, piece, limit));
    Observations beyond =
        band.over() < 0 ? Observations.NOTHING : Observations.noneOf(within.apply(band.over()));
    return Double.isInfinite(band.upTo())
        ? beyond
        : beyond.and(Observations.anyOf(within.apply(band.upTo())));
  }

  private Phrase label(Band band) {
    if (Double.isInfinite(band.upTo())) {
      return Phrase.of(band.over() <= scale.contact() ? "ask.not-touching" : "ask.farther");
    }
    return reach(band.upTo());
  }

  /** For a row of several: "within Long (18 cm)" is "≤ Long". */
  private Phrase brief(Band band) {
    Phrase full = label(band);
    return band.upTo() > scale.contact() && Double.isFinite(band.upTo())
        ? Phrase.of("ask.up-to", full.values().get(0))
        : full;
  }

  private Phrase reach(double limit) {
    if (limit <= scale.contact()) {
      return Phrase.of("ask.touching");
    }
    Span length = Span.exactly(limit);
    for (Stick stick : Stick.values()) {
      if (Span.snap(scale.of(stick.length())) == length.least()) {
        return Phrase.of("ask.within-stick", Phrase.of("stick." + Names.word(stick)), length);
      }
    }
    return Phrase.of("ask.within", length);
  }
}
