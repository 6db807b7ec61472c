package automa.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures, scenery and distances, as they stand. */
public record Table(
    String name,
    Units units,
    Gang automa,
    Gang player,
    List<Feature> features,
    Layout layout,
    Observations observations,
    Markers markers,
    Mission mission,
    String notes) {
  public Table {
    features = List.copyOf(features);
  }

  /** The character or feature that is declared with this name. */
  public Piece piece(String declared) {
    return findPiece(declared).orElseThrow();
  }

  public Optional<Piece> findPiece(String declared) {
    return find(declared)
        .<Piece>map(figure -> figure)
        .or(() -> features.stream().filter(piece -> piece.name().equals(declared)).findFirst());
  }

  public Gang gang(Side side) {
    return side == Side.AUTOMA ? automa : player;
  }

  public Side sideOf(String character) {
    return automa.find(character).isPresent() ? Side.AUTOMA : Side.PLAYER;
  }

  public List<Figure> opponentsOf(String character) {
    return gang(sideOf(character).other()).inPlay();
  }

  /** A character's memory; with none, that of the side's gang. */
  public Map<String, Object> memory(Side side, @Nullable Figure owner) {
    return owner == null ? gang(side).memory() : owner.behaviour().memory();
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

  public Table with(Side side, Gang gang) {
    return side == Side.AUTOMA ? with(gang, player, features) : with(automa, gang, features);
  }

  public Table with(Figure changed) {
    Side side = sideOf(changed.name());
    return with(
        side, gang(side).withEach(old -> old.name().equals(changed.name()) ? changed : old));
  }

  public Table with(Feature changed) {
    return with(
        automa,
        player,
        features.stream().map(old -> old.name().equals(changed.name()) ? changed : old).toList());
  }

  public Table with(Gang automaGang, Gang playerGang, List<Feature> scenery) {
    return new Table(
        name,
        units,
        automaGang,
        playerGang,
        scenery,
        layout,
        observations,
        markers,
        mission,
        notes);
  }

  public Table withEach(UnaryOperator<Figure> change) {
    return with(automa.withEach(change), player.withEach(change), features);
  }

  public Table with(Layout changed) {
    return new Table(
        name, units, automa, player, features, changed, observations, markers, mission, notes);
  }

  /** The same pieces with no places, and these distances instead. */
  public Table offTheMap(Layout.Measured listed) {
    Table lifted = withEach(figure -> figure.placedAt(null));
    return with(
            lifted.automa,
            lifted.player,
            features.stream().map(feature -> feature.placedAt(null)).toList())
        .with(listed)
        .with(Observations.NOTHING);
  }

  public Table with(Observations changed) {
    return new Table(
        name, units, automa, player, features, layout, changed, markers, mission, notes);
  }

  /** With this seed for the rules' random choices, if one is given. */
  public Table seeded(@Nullable Long seed) {
    return seed == null ? this : with(mission.withSeed(seed).withDiceSeed(0));
  }

  public Table with(Mission changed) {
    return new Table(
        name, units, automa, player, features, layout, observations, markers, changed, notes);
  }

  Table with(Markers changed) {
    return new Table(
        name, units, automa, player, features, layout, observations, changed, mission, notes);
  }

  /** The ids of all the packs that it uses. */
  public Set<String> packs() {
    return packs(null);
  }

  /** The ids of the packs that count for this character; with none, all that the table uses. */
  public Set<String> packs(@Nullable Figure character) {
    Set<String> ids = new TreeSet<>();
    mission.variants().forEach(variant -> ids.add(Pack.Kind.VARIANTS.id(variant)));
    Consumer<Figure> add =
        figure -> {
          if (!figure.behaviour().name().isEmpty()) {
            ids.add(Pack.Kind.BEHAVIOURS.id(figure.behaviour().name()));
          }
        };
    if (character == null) {
      automa.characters().forEach(add);
      player.characters().forEach(add);
    } else {
      add.accept(character);
    }
    return ids;
  }

  /** The pieces on which an objective of some kind can be set. */
  public List<String> names(Objective.Target target) {
    List<? extends Piece> pieces =
        switch (target) {
          case FEATURE -> features;
          case OPPONENT -> player.characters();
          case FRIEND -> automa.characters();
        };
    return pieces.stream().map(Piece::name).toList();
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
            .with(observations.without(seen -> seen.of().contains(piece)))
            .with(markers.moving(piece, null))
            .with(
                mission.withObjectives(
                    mission.objectives().stream().filter(each -> !each.target().equals(piece))));
    if (!(layout instanceof Layout.Measured listed)) {
      return fewer;
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    readings.keySet().removeIf(pair -> pair.has(piece));
    return fewer.with(listed.with(readings));
  }

  Table adding(Side side, Piece piece) {
    return piece instanceof Figure figure
        ? with(
            side,
            gang(side).with(Stream.concat(gang(side).characters().stream(), Stream.of(figure))))
        : with(
            automa, player, Stream.concat(features.stream(), Stream.of((Feature) piece)).toList());
  }

  /** With nothing known of a piece's distances, since it has moved. */
  Table forgetting(String piece) {
    Table unseen = with(observations.without(seen -> seen.of().contains(piece))).forgettingMelees();
    if (!(layout instanceof Layout.Measured listed)) {
      return unseen;
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    readings.keySet().removeIf(pair -> pair.has(piece));
    pieces()
        .filter(other -> !listed.byEye() && !other.name().equals(piece))
        .forEach(other -> readings.put(new Pair(piece, other.name()), Reading.UNASKED));
    return unseen.with(listed.with(readings));
  }

  /** Someone has come or gone, so who is in melee, or could attack, may differ. */
  Table forgettingMelees() {
    return with(observations.without(seen -> seen.of().size() == 1));
  }
}
