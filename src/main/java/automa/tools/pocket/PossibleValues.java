package automa.tools.pocket;

import static java.util.Objects.requireNonNullElse;

import automa.facts.Property;
import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Length;
import automa.model.Names;
import automa.model.Piece;
import automa.model.Rank;
import automa.model.Scale;
import automa.model.Stick;
import automa.model.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The values that a stand-in's property could have: those of the real pieces that it stands for, or
 * with no table, the usual ones. An amount's are least first.
 *
 * @param alike the real figures that the actor stands for; none when there is no table
 */
record PossibleValues(Table real, List<Figure> alike, Scale scale) {
  private static final int MOST_WOUNDS = 5;
  private static final int MOST_USES = 5;
  private static final List<Boolean> EITHER = List.of(false, true);

  /** Empty when they cannot be listed, as for names with no table. */
  List<?> of(String piece, Property property) {
    List<Figure> cards = figures(piece);
    return switch (property.kind()) {
      case STATE, LEADER, USED, USED_BY_ACTOR, GANG_RALLIED, PROTAGONIST_OUT -> EITHER;
      case WOUNDS -> upTo(0, MOST_WOUNDS);
      case BONUS_DICE -> upTo(0, 2);
      case NAME ->
          alike.isEmpty()
              ? List.of()
              : Stream.concat(cards.stream().map(Figure::name), features(piece).map(Feature::name))
                  .sorted(Names.ORDER)
                  .toList();
      case CARRYING ->
          alike.isEmpty()
              ? List.of()
              : Stream.concat(Stream.of(""), real.pieces().map(Piece::name)).toList();
      case RANK ->
          Stream.of(Rank.PROTAGONIST, Rank.BRUISER, Rank.EXTRA)
              .filter(rank -> cards.isEmpty() || cards.stream().anyMatch(it -> it.rank() == rank))
              .toList();
      case QUALITY -> sorted(cards, scale::quality, upTo(2, 6));
      case COMBAT -> sorted(cards, card -> card.combat(), upTo(0, 6));
      case COST -> sorted(cards, card -> card.get(Figure.COST), List.<Integer>of());
      case BASE -> sorted(cards, card -> 2 * scale.radius(card), List.<Double>of());
      case BEHAVIOUR -> sorted(cards, card -> card.behaviour(), List.of(""));
      case TRAIT -> sorted(cards, card -> card.hasTrait(property.name()), EITHER);
      case MOVE -> lengths(cards, card -> Stream.of(scale.move(card))).toList();
      // Any gun may have been knocked away.
      case RANGE ->
          Stream.concat(
                  Stream.of(Optional.empty()),
                  lengths(cards, card -> Stream.ofNullable(card.range())).map(Optional::of))
              .toList();
      case FEATURE_KIND ->
          Stream.of(FeatureKind.values())
              .filter(kind -> features(piece).anyMatch(feature -> feature.kind() == kind))
              .toList();
      case USES_LEFT -> features(piece).flatMap(this::usesLeft).distinct().sorted().toList();
    };
  }

  private List<Figure> figures(String piece) {
    StandIn.Role role = StandIn.roleOf(piece);
    if (role == null || alike.isEmpty()) {
      return alike;
    }
    return switch (role) {
      case OPPONENT -> real.player().inPlay();
      case FRIEND, EXTRA ->
          real.automa().inPlay().stream().filter(each -> !alike.equals(List.of(each))).toList();
      case FEATURE, USABLE -> List.of();
    };
  }

  private Stream<Feature> features(String piece) {
    StandIn.Role role = StandIn.roleOf(piece);
    return real.features().stream()
        .filter(any -> role == StandIn.Role.FEATURE || role == StandIn.Role.USABLE);
  }

  private Stream<Integer> usesLeft(Feature feature) {
    Integer uses = feature.find(Feature.USES);
    if (uses == null && !alike.isEmpty()) {
      return Stream.of(Integer.MAX_VALUE);
    }
    int most = requireNonNullElse(uses, MOST_USES);
    return Stream.concat(upTo(0, Math.min(most, MOST_USES)).stream(), Stream.of(most));
  }

  private Stream<Length> lengths(List<Figure> cards, Function<Figure, Stream<Length>> length) {
    Stream<Length> sticks = Stream.of(Stick.values()).map(Stick::length);
    return (cards.isEmpty() ? sticks : cards.stream().flatMap(length))
        .map(scale::measured)
        .distinct()
        .sorted(Comparator.comparingDouble(Length::amount));
  }

  private static <T extends Comparable<T>> List<T> sorted(
      List<Figure> cards, Function<Figure, T> value, List<T> usual) {
    return cards.isEmpty() ? usual : cards.stream().map(value).distinct().sorted().toList();
  }

  private static List<Integer> upTo(int least, int most) {
    return IntStream.rangeClosed(least, most).boxed().toList();
  }
}
