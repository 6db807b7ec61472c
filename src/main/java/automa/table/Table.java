package automa.table;

import java.util.List;
import java.util.stream.Stream;

/** One moment of a game. */
public record Table(
    String name,
    Units units,
    Gang automa,
    Gang player,
    List<Feature> features,
    Layout layout,
    String notes) {

  public Table {
    features = List.copyOf(features);
  }

  /** The character or feature that is declared with this name. */
  public Piece piece(String declared) {
    return pieces().filter(piece -> piece.name().equals(declared)).findFirst().orElseThrow();
  }

  public Figure figure(String declared) {
    return automa.find(declared).or(() -> player.find(declared)).orElseThrow();
  }

  public Stream<Piece> pieces() {
    return Stream.of(automa.characters(), player.characters(), features).flatMap(List::stream);
  }

  public Table withAutoma(Gang gang) {
    return new Table(name, units, gang, player, features, layout, notes);
  }

  public Table with(Figure changed) {
    return new Table(
        name, units, automa.with(changed), player.with(changed), features, layout, notes);
  }

  public Table with(Feature changed) {
    List<Feature> all =
        features.stream().map(old -> old.name().equals(changed.name()) ? changed : old).toList();
    return new Table(name, units, automa, player, all, layout, notes);
  }

  public Table with(Layout changed) {
    return new Table(name, units, automa, player, features, changed, notes);
  }
}
