package automa.tools.pocket;

import automa.facts.Property;
import automa.facts.Property.Kind;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Sighting;
import automa.space.Claim;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One yes or no about a property of a stand-in: that it has the value at this place in the list of
 * those that it could have, or for an amount, that it has at least that.
 */
record Glance(Property property, int index) {
  /** No declared question has such a name. */
  private static final String START = "?";

  /** The question whether there is any such piece at all. */
  static final String THERE = "!there";

  private static final Set<Kind> USE = Set.of(Kind.USED, Kind.USED_BY_ACTOR, Kind.USES_LEFT);
  private static final Set<Kind> UNORDERED =
      Set.of(Kind.NAME, Kind.RANK, Kind.BEHAVIOUR, Kind.FEATURE_KIND);

  static Optional<Glance> of(String question) {
    if (!question.startsWith(START)) {
      return Optional.empty();
    }
    String[] words = question.substring(START.length()).split(" ", 3);
    Property property = new Property(Kind.valueOf(words[0]), words[2]);
    return Optional.of(new Glance(property, Integer.parseInt(words[1])));
  }

  static Optional<Glance> of(Claim claim) {
    return claim instanceof Claim.Unusual asked ? of(asked.question()) : Optional.empty();
  }

  static boolean isAboutUse(Sighting seen) {
    return seen.kind() == Sighting.Kind.UNUSUAL
        && of(seen.of().get(1)).filter(glance -> USE.contains(glance.property.kind())).isPresent();
  }

  static boolean isAmount(Property property) {
    return !UNORDERED.contains(property.kind());
  }

  String question() {
    return START + property.kind() + " " + index + " " + property.name();
  }

  Phrase words(String piece, List<?> values) {
    Object value = values.get(index);
    return switch (property.kind()) {
      case STATE -> Phrase.of("pocket.is.state", piece, Phrase.of("state." + property.name()));
      case CARRYING ->
          index == 1
              ? Phrase.of("pocket.is.laden", piece)
              : Phrase.of("pocket.is.carrying", piece, values.subList(index, values.size()));
      case TRAIT -> Phrase.of("pocket.is.trait", piece, property.name());
      case FEATURE_KIND ->
          Phrase.of("pocket.is.name", piece, Phrase.of("page.choice." + Names.word(value)));
      case RANGE ->
          index == 1
              ? Phrase.of("pocket.is.armed", piece)
              : Phrase.of("pocket.is.range", piece, ((Optional<?>) value).orElseThrow());
      default -> Phrase.of("pocket.is." + Names.word(property.kind()), piece, value);
    };
  }
}
