package automa.table;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One moment of a game. */
public record Table(
    String name,
    Units units,
    Gang automa,
    Gang player,
    List<Feature> features,
    Layout layout,
    Told told,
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
    return new Table(name, units, automaGang, playerGang, scenery, layout, told, notes);
  }

  public Table withEach(UnaryOperator<Figure> change) {
    return with(automa.withEach(change), player.withEach(change), features);
  }

  public Table with(Layout changed) {
    return new Table(name, units, automa, player, features, changed, told, notes);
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
    return new Table(name, units, automa, player, features, layout, changed, notes);
  }
}
