package automa.tools.diff;

import automa.model.Feature;
import automa.model.FeatureKind;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Length;
import automa.model.Pair;
import automa.model.Piece;
import automa.model.Point;
import automa.model.Rank;
import automa.model.Reading;
import automa.model.Rectangle;
import automa.model.RuleSet;
import automa.model.Ruler;
import automa.model.Scale;
import automa.model.Sight;
import automa.model.Span;
import automa.model.State;
import automa.model.Stick;
import automa.model.Table;
import automa.model.Terrain;
import automa.model.Timing;
import automa.model.Trait;
import automa.space.Ground;
import automa.space.Knowledge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Seeded tables of many shapes, for finding what hand-written scenarios miss. */
public final class RandomTables {
  private static final double LISTED = 40;
  private static final Terrain.Kind[] OBSTACLES = {
    Terrain.Kind.WALL, Terrain.Kind.GAP, Terrain.Kind.PLATFORM
  };

  private final SplittableRandom random;
  private double side;
  private final List<Point> taken = new ArrayList<>();

  private Layout.Mapped map;

  private RandomTables(long seed) {
    random = new SplittableRandom(seed);
    side = 30 + 10 * random.nextInt(7);
    map = new Layout.Mapped(side, side, List.of(), "");
  }

  /** With so many characters a side and pieces of terrain, on a square table of this side. */
  public static Table cluttered(long seed, int each, int pieces, double side) {
    RandomTables tables = new RandomTables(seed);
    tables.side = side;
    tables.map =
        new Layout.Mapped(side, side, Stream.generate(tables::terrain).limit(pieces).toList(), "");
    return tables.table("Random " + seed, each, each);
  }

  private Terrain terrain() {
    Terrain.Kind kind = chance(0.6) ? Terrain.Kind.WALL : pick(OBSTACLES);
    int x = random.nextInt((int) side - 4);
    int y = random.nextInt((int) side - 4);
    int length = random.nextInt(5, 16);
    int width = kind == Terrain.Kind.WALL ? random.nextInt(1, 3) : random.nextInt(4, 9);
    List<Point> outline =
        switch (random.nextInt(5)) {
          case 0 ->
              List.of(
                  new Point(x, y),
                  new Point(x + length, y + width),
                  new Point(x + width - 1, y + length));
          case 1, 2 -> new Rectangle(x, y, length, width).corners();
          default -> new Rectangle(x, y, width, length).corners();
        };
    return new Terrain("", kind, outline, "");
  }

  /** Up to this many characters a side, on a map in centimetres. */
  public static Table mapped(long seed, int most) {
    RandomTables tables = new RandomTables(seed);
    SplittableRandom random = tables.random;
    return tables.table("Random " + seed, 1 + random.nextInt(most), 1 + random.nextInt(most));
  }

  /** One of a series: mapped or measured, and now and then with some of the rules' packs on. */
  public static Table any(long series, int position, RuleSet rules) {
    SplittableRandom random = new SplittableRandom(31 * series + 1_000_003L * position);
    Table map = mapped(random.nextInt(1_000_000), 5);
    Table table =
        position % 4 == 3 || rules.game().needsMap()
            ? cluttered(random.nextInt(1_000_000), 1 + random.nextInt(5), random.nextInt(10), 60)
            : roughly(map, new Scale(rules.settings(), map.units()), random);
    RandomPacks packs = new RandomPacks(rules, random);
    return packs.furnish(
        random.nextInt(position % 4 == 3 ? 2 : 3) > 0 ? table : packs.switchOn(table));
  }

  /** One of a series that is small enough to be told in words, with these variants on. */
  public static Table small(int position, RuleSet rules, List<String> variants) {
    SplittableRandom random = new SplittableRandom(position);
    Table map = mapped(position, 3);
    Table table = map.withMission(map.mission().withVariants(variants));
    if (!rules.needsMap(table.packs())) {
      table = roughly(table, new Scale(rules.settings(), map.units()), random);
    }
    return new RandomPacks(rules, random).furnish(table);
  }

  /** As players really measure: only what is near, and with walls and balconies in the way. */
  public static Table roughly(Table mapped, Scale scale, SplittableRandom random) {
    Table taped = measured(mapped, scale);
    Layout.Measured listed = (Layout.Measured) taped.layout();
    Map<Pair, Reading> readings = new HashMap<>();
    List<Pair> pairs = new ArrayList<>(listed.readings().keySet());
    pairs.sort(Comparator.comparing(Pair::one).thenComparing(Pair::other));
    for (Pair pair : pairs) {
      double gap = Math.rint(listed.between(pair).gap().least());
      if (gap <= LISTED) {
        Sight sight = gap > 0 && random.nextInt(8) == 0 ? Sight.BLOCKED : Sight.CLEAR;
        readings.put(
            pair, new Reading(Span.exactly(gap), sight, gap > 0 && random.nextInt(20) == 0));
      }
    }
    return taped.withLayout(listed.with(readings));
  }

  /** Exactly this many characters a side. */
  public static Table mapped(long seed, int automaSize, int playerSize) {
    return new RandomTables(seed).table("Random " + seed, automaSize, playerSize);
  }

  /** The same table as a player would give it with a tape, every distance listed. */
  public static Table measured(Table mapped, Scale scale) {
    Ruler ruler = Knowledge.of(mapped, scale, figure -> 0).ruler();
    Map<Pair, Reading> readings = new HashMap<>();
    for (Figure figure : mapped.automa().inPlay()) {
      Stream.of(mapped.automa().inPlay(), mapped.player().inPlay(), mapped.features())
          .flatMap(List::stream)
          .filter(piece -> !piece.equals(figure))
          .map(piece -> ruler.gap(figure, piece))
          .forEach(gap -> readings.put(gap.pair(), new Reading(gap.span(), Sight.CLEAR, false)));
    }
    return mapped.offTheMap(new Layout.Measured(readings, false));
  }

  private Table table(String name, int automaSize, int playerSize) {
    Gang player = gang("Hero", playerSize);
    Gang automa = gang("Thug", automaSize);
    List<Feature> features = new ArrayList<>();
    for (int i = random.nextInt(4); i > 0; i--) {
      Integer uses = chance(0.5) ? null : random.nextInt(3);
      features.add(
          Feature.of("Thing " + i, pick(FeatureKind.values()))
              .with(Feature.USES, uses)
              .with(Piece.AT, place()));
    }
    return Table.EMPTY
        .withName(name)
        .withAutoma(automa)
        .withPlayer(player)
        .withFeatures(features)
        .withLayout(map);
  }

  private Gang gang(String stem, int size) {
    List<Figure> figures = new ArrayList<>();
    for (int i = 1; i <= size; i++) {
      Rank rank =
          i == 1 && chance(0.8) ? Rank.PROTAGONIST : chance(0.2) ? Rank.BRUISER : Rank.EXTRA;
      figures.add(figure(stem + " " + i, rank));
    }
    int starting = random.nextInt(8);
    return Gang.of(100 * random.nextInt(1, 5), starting, random.nextInt(starting + 1))
        .with(Gang.RALLIED, chance(0.1))
        .with(figures.stream());
  }

  private Figure figure(String name, Rank rank) {
    List<Trait> traits = new ArrayList<>();
    while (chance(0.25)) {
      Length within = chance(0.3) ? pick(Stick.values()).length() : null;
      traits.add(
          Trait.named("Trick " + (traits.size() + 1))
              .with(Trait.WHEN, pick(Timing.values()))
              .with(Trait.CHI, random.nextInt(3))
              .with(Trait.WITHIN, within));
    }
    Figure figure =
        Figure.named(name)
            .with(Figure.RANK, rank)
            .with(Figure.TRAITS, traits)
            .with(Figure.COST, 10 * random.nextInt(4))
            .with(Figure.MOVE, chance(0.2) ? pick(Stick.values()).length() : null)
            .with(Figure.RANGE, chance(0.3) ? pick(Stick.values()).length() : null);
    for (String state :
        List.of(State.PRONE, State.OUT, State.ACTIVATED, State.FOCUSED, State.HOLDING)) {
      figure = figure.marked(state, chance(0.1));
    }
    return figure
        .with(Figure.ACTIONS, chance(0.3) ? null : random.nextInt(5))
        .with(Figure.WOUNDS, chance(0.2) ? 1 : 0)
        .with(Figure.BONUS_DICE, chance(0.1) ? 1 : 0)
        .with(Piece.AT, place());
  }

  /** Clear of the other bases, and now and then touching one, since fights are what matter. */
  private Point place() {
    double base = 2.5;
    while (true) {
      Point anywhere =
          new Point(random.nextInt(2, (int) side - 1), random.nextInt(2, (int) side - 1));
      Point at =
          taken.isEmpty() || !chance(0.3)
              ? anywhere
              : taken.get(random.nextInt(taken.size())).toward(anywhere, base);
      boolean onTable =
          Math.min(at.x(), at.y()) >= base / 2 && Math.max(at.x(), at.y()) <= side - base / 2;
      if (onTable
          && Ground.of(map).fits(at, base / 2)
          && taken.stream().allMatch(other -> Span.snap(other.distanceTo(at)) >= base)) {
        taken.add(at);
        return at;
      }
    }
  }

  private <T> T pick(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private boolean chance(double probability) {
    return random.nextDouble() < probability;
  }
}
