package automa.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The figures, scenery and distances, as they stand. */
@RecordBuilder
public record Table(
    String name,
    Units units,
    Gang automa,
    Gang player,
    Gang neutrals,
    List<Feature> features,
    Layout layout,
    Observations observations,
    Mission mission,
    String notes)
    implements TableBuilder.With {
  /** One with nobody and nothing on it, to be played by eye. */
  public static final Table EMPTY =
      new Table(
          "",
          Units.CM,
          Gang.NOBODY,
          Gang.NOBODY,
          Gang.NOBODY,
          List.of(),
          Layout.Measured.UNMEASURED,
          Observations.NOTHING,
          Mission.NONE,
          "");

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
    return side == Side.AUTOMA ? automa : side == Side.PLAYER ? player : neutrals;
  }

  public Side sideOf(String character) {
    return automa.find(character).isPresent()
        ? Side.AUTOMA
        : neutrals.find(character).isPresent() ? Side.NEUTRAL : Side.PLAYER;
  }

  public List<Figure> opponentsOf(String character) {
    return opponents(sideOf(character));
  }

  /** Those in play. Neutrals are against both gangs. */
  public List<Figure> opponents(Side side) {
    return side == Side.NEUTRAL
        ? Stream.concat(automa.inPlay().stream(), player.inPlay().stream()).toList()
        : gang(side.other()).inPlay();
  }

  public List<Feature> featuresInPlay() {
    return features.stream().filter(Piece::inPlay).toList();
  }

  public Optional<Figure> carrierOf(String piece) {
    return figures().filter(figure -> figure.get(Figure.CARRYING).equals(piece)).findFirst();
  }

  public Figure figure(String declared) {
    return find(declared).orElseThrow();
  }

  public Optional<Figure> find(String declared) {
    Optional<Figure> found = automa.find(declared);
    found = found.isPresent() ? found : player.find(declared);
    return found.isPresent() ? found : neutrals.find(declared);
  }

  public boolean inPlay(String piece) {
    return findPiece(piece).filter(Piece::inPlay).isPresent();
  }

  public Stream<Figure> figures() {
    return Stream.concat(
        Stream.concat(automa.characters().stream(), player.characters().stream()),
        neutrals.characters().stream());
  }

  public Stream<Piece> pieces() {
    return allPieces().stream();
  }

  public List<Piece> allPieces() {
    List<Piece> all = new ArrayList<>(automa.characters());
    all.addAll(player.characters());
    all.addAll(neutrals.characters());
    all.addAll(features);
    return all;
  }

  public Table with(Side side, Gang gang) {
    return side == Side.AUTOMA
        ? withAutoma(gang)
        : side == Side.PLAYER ? withPlayer(gang) : withNeutrals(gang);
  }

  /** With this in place of the piece of its name. */
  public Table with(Piece changed) {
    if (changed instanceof Figure figure) {
      Side side = sideOf(figure.name());
      return with(
          side, gang(side).withEach(old -> old.name().equals(figure.name()) ? figure : old));
    }
    return withFeatures(
        features.stream()
            .map(old -> old.name().equals(changed.name()) ? (Feature) changed : old)
            .toList());
  }

  public Table withEach(UnaryOperator<Figure> change) {
    return withAutoma(automa.withEach(change))
        .withPlayer(player.withEach(change))
        .withNeutrals(neutrals.withEach(change));
  }

  public Table withEachPiece(UnaryOperator<Piece> change) {
    return withEach(figure -> (Figure) change.apply(figure))
        .withFeatures(features.stream().map(feature -> (Feature) change.apply(feature)).toList());
  }

  /** The same pieces with no places, and these distances instead. */
  public Table offTheMap(Layout.Measured listed) {
    return withEachPiece(piece -> piece.with(Piece.AT, null))
        .withLayout(listed)
        .withObservations(Observations.NOTHING);
  }

  public Table inTurn(int turn) {
    return mission.turn() == turn ? this : withMission(mission.withTurn(turn));
  }

  /** With this seed for the rules' random choices, if one is given. */
  public Table seeded(@Nullable Long seed) {
    return seed == null ? this : withMission(mission.withSeed(seed).withDiceSeed(0));
  }

  /** The ids of all the packs that it uses. */
  public Set<String> packs() {
    return packs(null);
  }

  /** The ids of the packs that count for this character; with none, all that the table uses. */
  public Set<String> packs(@Nullable Piece character) {
    Set<String> ids = mission.packs();
    for (Piece piece : character == null ? allPieces() : List.of(character)) {
      if (!piece.get(Figure.BEHAVIOUR).isEmpty()) {
        ids.add(Pack.Kind.BEHAVIOURS.id(piece.get(Figure.BEHAVIOUR)));
      }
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
    Predicate<Piece> stays = other -> !other.name().equals(piece);
    Table free = this;
    for (Figure carrier :
        figures().filter(figure -> !figure.get(Figure.CARRYING).isEmpty()).toList()) {
      if (List.of(carrier.name(), carrier.get(Figure.CARRYING)).contains(piece)) {
        free = new Change.Release(carrier.name()).applyTo(free);
      }
    }
    for (Side side : Side.values()) {
      free =
          free.with(
              side, free.gang(side).with(free.gang(side).characters().stream().filter(stays)));
    }
    return free.withFeatures(
            free.features.stream()
                .filter(stays)
                .map(
                    feature ->
                        feature.withUsers(users -> users.filter(user -> !user.equals(piece))))
                .toList())
        .withObservations(observations.without(seen -> seen.of().contains(piece)))
        .withMission(
            mission.withObjectives(
                mission.objectives().stream()
                    .filter(each -> !each.target().equals(piece))
                    .toList()))
        .withReadings(readings -> readings.keySet().removeIf(pair -> pair.has(piece)));
  }

  /** On a map there are none to change. */
  public Table withReadings(Consumer<Map<Pair, Reading>> change) {
    if (!(layout instanceof Layout.Measured listed)) {
      return this;
    }
    Map<Pair, Reading> readings = new HashMap<>(listed.readings());
    change.accept(readings);
    return withLayout(listed.with(readings));
  }

  /** With nothing known of some pieces' distances, since they have moved. */
  Table forgetting(Set<String> moved) {
    boolean byTape = layout instanceof Layout.Measured listed && !listed.byEye();
    return withObservations(observations.without(seen -> !Collections.disjoint(moved, seen.of())))
        .forgettingMelees()
        .withReadings(
            readings -> {
              readings
                  .keySet()
                  .removeIf(pair -> moved.contains(pair.one()) || moved.contains(pair.other()));
              for (String piece : byTape ? moved : Set.<String>of()) {
                pieces()
                    .filter(other -> !other.name().equals(piece))
                    .forEach(other -> readings.put(new Pair(piece, other.name()), Reading.UNASKED));
              }
            });
  }

  /** Someone has come or gone, so who is in melee, or could attack, may differ. */
  Table forgettingMelees() {
    return withObservations(observations.without(seen -> seen.of().size() == 1));
  }
}
