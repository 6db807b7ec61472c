package automa.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One moment of a game. */
public record Table(
    String name,
    Units units,
    Gang automa,
    Gang player,
    List<Feature> features,
    Layout layout,
    Told told,
    List<String> variants,
    String notes) {
  public Table {
    features = List.copyOf(features);
  }

  /** The character or feature that is declared with this name. */
  public Piece piece(String declared) {
    return pieces().filter(piece -> piece.name().equals(declared)).findFirst().orElseThrow();
  }

  public Figure figure(String declared) {
    return find(declared).orElseThrow();
  }

  public Optional<Figure> find(String declared) {
    return automa.find(declared).or(() -> player.find(declared));
  }

  public boolean inPlay(String character) {
    return find(character).filter(figure -> !figure.is(Mark.OUT)).isPresent();
  }

  public Stream<Figure> figures() {
    return Stream.concat(automa.characters().stream(), player.characters().stream());
  }

  public Stream<Piece> pieces() {
    return Stream.concat(figures(), features.stream());
  }

  public Table withAutoma(Gang gang) {
    return with(gang, player, features);
  }

  public Table with(Figure changed) {
    return with(automa.with(changed), player.with(changed), features);
  }

  public Table with(Feature changed) {
    return with(
        automa,
        player,
        features.stream().map(old -> old.name().equals(changed.name()) ? changed : old).toList());
  }

  public Table with(Gang automaGang, Gang playerGang, List<Feature> scenery) {
    return new Table(name, units, automaGang, playerGang, scenery, layout, told, variants, notes);
  }

  public Table withEach(UnaryOperator<Figure> change) {
    return with(automa.withEach(change), player.withEach(change), features);
  }

  public Table with(Layout changed) {
    return new Table(name, units, automa, player, features, changed, told, variants, notes);
  }

  /** The same pieces with no places, and these distances instead. */
  public Table offTheMap(Layout.Measured listed) {
    Table lifted = withEach(figure -> figure.placedAt(null));
    return with(
            lifted.automa,
            lifted.player,
            features.stream().map(feature -> feature.placedAt(null)).toList())
        .with(listed)
        .with(Told.NOTHING);
  }

  public Table with(Told changed) {
    return new Table(name, units, automa, player, features, layout, changed, variants, notes);
  }

  public Table withVariants(List<String> changed) {
    return new Table(name, units, automa, player, features, layout, told, changed, notes);
  }

  /** The ids of all the packs that it uses. */
  public Set<String> packs() {
    return packs(null);
  }

  /** The ids of the packs that count while this character acts, or while none does. */
  public Set<String> packs(@Nullable Figure actor) {
    return variants.stream().map(Pack.Kind.VARIANTS::id).collect(Collectors.toSet());
  }

  /** The table as if a piece had never been on it. */
  public Table without(String piece) {
    Table fewer =
        with(
                automa.without(piece),
                player.without(piece),
                features.stream()
                    .filter(feature -> !feature.name().equals(piece))
                    .map(feature -> feature.neverUsedBy(piece))
                    .toList())
            .with(told.without(seen -> seen.of().contains(piece)));
    if (!(layout instanceof Layout.Measured listed)) {
      return fewer;
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    readings.keySet().removeIf(pair -> pair.has(piece));
    return fewer.with(listed.with(readings));
  }
}
