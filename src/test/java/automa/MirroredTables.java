package automa;

import automa.model.Table;
import automa.store.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** Seeded tables on which each side has the same gang, and the same ground before it. */
public final class MirroredTables {
  private MirroredTables() {}

  /** Of 5 to 8 a side. Of each four seeds, two have guns and two have terrain. */
  public static Table table(long seed, String... variants) {
    return table(seed, 5 + (int) (seed / 4 % 4), variants);
  }

  public static Table table(long seed, int each, String... variants) {
    return Fixtures.SHIPPED.tables().read(file(seed, each, variants));
  }

  public static ObjectNode file(long seed, int each, String... variants) {
    SplittableRandom random = new SplittableRandom(seed);
    int width = random.nextBoolean() ? 60 : 90;
    int depth = random.nextBoolean() ? 60 : 90;
    ObjectNode file = Json.object();
    file.putObject("table").put("width", width).put("depth", depth);
    Stream.of(variants).forEach(file.putArray("variants")::add);
    file.putObject("automa")
        .put("startingChi", random.nextInt(3, 8))
        .put("points", 50 * random.nextInt(6, 9));
    file.set("player", file.get("automa").deepCopy());
    for (int i = 0; i < each; i++) {
      ObjectNode figure = character(i, seed % 2 == 1, random);
      // The leader stands in the middle.
      int place = each / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
      double x = width / 2.0 + 6 * (place - (each - 1) / 2.0);
      double y = random.nextInt(4, 13);
      file.withObjectProperty("player")
          .withArrayProperty("characters")
          .add(at(figure.deepCopy().put("name", "Blue " + (i + 1)), x, y));
      file.withObjectProperty("automa")
          .withArrayProperty("characters")
          .add(at(figure.put("name", "Red " + (i + 1)), width - x, depth - y));
    }
    if (seed / 2 % 2 == 1) {
      furnish(file, width, depth, random);
    }
    return file;
  }

  private static ObjectNode character(int position, boolean guns, SplittableRandom random) {
    int rank = position == 0 ? 2 : position == 1 || (position == 2 && random.nextBoolean()) ? 1 : 0;
    ObjectNode figure =
        Json.object()
            .put("rank", List.of("extra", "bruiser", "protagonist").get(rank))
            .put("combat", 2 + rank - (random.nextInt(4) == 0 ? 1 : 0))
            .put("cost", 25 + 45 * rank);
    if (guns && position > 0 && (position == 3 || random.nextInt(4) == 0)) {
      figure.put("range", random.nextBoolean() ? "long" : "30");
    }
    for (String when : List.of("melee", "defend", "activation")) {
      if (random.nextInt(6) < rank) {
        figure
            .withArrayProperty("traits")
            .addObject()
            .put("name", "Trick " + when)
            .put("when", when)
            .put("combat", when.equals("activation") ? 0 : 1);
      }
    }
    return figure;
  }

  /** Each piece has a column to itself, and its twin lies opposite. */
  private static void furnish(ObjectNode file, int width, int depth, SplittableRandom random) {
    for (int x = 2; x + 14 < width; x += 15) {
      int y = random.nextInt(17, depth / 2 - 7);
      String kind =
          List.of("wall", "wall", "rough", "rough", "gap", "cover", "cover", "throwables", "prop")
              .get(random.nextInt(9));
      int length = random.nextInt(5, 11);
      int thick = kind.equals("wall") ? 1 : 5;
      for (boolean twin : List.of(false, true)) {
        if (List.of("wall", "rough", "gap").contains(kind)) {
          file.withArrayProperty("terrain")
              .addObject()
              .put("kind", kind)
              .putArray("rect")
              .add(twin ? width - x - length : x)
              .add(twin ? depth - y - thick : y)
              .add(length)
              .add(thick);
        } else {
          file.withArrayProperty("features")
              .add(
                  at(
                      Json.object()
                          .put("name", kind + " " + x + (twin ? " north" : " south"))
                          .put("kind", kind),
                      twin ? width - x - 5 : x + 5,
                      twin ? depth - y : y));
        }
      }
    }
  }

  private static ObjectNode at(ObjectNode piece, double x, double y) {
    piece.putArray("at").add(x).add(y);
    return piece;
  }
}
