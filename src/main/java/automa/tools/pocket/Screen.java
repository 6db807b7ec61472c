package automa.tools.pocket;

import automa.engine.GameState;
import automa.model.Figure;
import automa.model.State;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One prompt, in words.
 *
 * @param asks what a script can answer by itself: "chi", or "die" with its sides and name
 * @param effects what getting here does to the game that a script keeps
 */
record Screen(
    List<String> notes,
    List<Order> orders,
    String question,
    List<String> hints,
    List<Link> links,
    String asks,
    Changes effects) {
  /** Where a link can lead, beside another screen's number. */
  static final int GANG = -1;

  static final int RALLIED = -2;

  record Order(String text, String effects, String why) {}

  /**
   * An answer.
   *
   * @param values for a script: the chi or the faces that it stands for; or the dice, the successes
   *     and the faces that succeed
   */
  record Link(String row, String label, String values, int to) {
    Link to(int other) {
      return new Link(row, label, values, other);
    }
  }

  /**
   * Changes to the gang and to the figure.
   *
   * @param marks each with + or - before it
   */
  record Changes(int chi, Set<String> marks, boolean turnover) {
    static final Changes NONE = new Changes(0, Set.of(), false);

    static Changes between(GameState before, GameState after, String actor) {
      Set<String> had = marks(before.table().figure(actor));
      Set<String> has = marks(after.table().figure(actor));
      Set<String> changed = new HashSet<>();
      has.stream().filter(mark -> !had.contains(mark)).forEach(mark -> changed.add("+" + mark));
      had.stream().filter(mark -> !has.contains(mark)).forEach(mark -> changed.add("-" + mark));
      if (after.table().figure(actor).get(Figure.BONUS_DICE)
          > before.table().figure(actor).get(Figure.BONUS_DICE)) {
        changed.add("+" + Start.BONUS);
      }
      int chi = after.table().automa().chi() - before.table().automa().chi();
      return new Changes(chi, changed, after.turn().turnover() && !before.turn().turnover());
    }

    static Set<String> marks(Figure figure) {
      Set<String> marks = new HashSet<>(Set.of(State.PRONE, State.HOLDING, State.ACTIVATED));
      marks.removeIf(mark -> !figure.has(mark));
      if (figure.get(Figure.BONUS_DICE) > 0) {
        marks.add(Start.BONUS);
      }
      return marks;
    }

    Changes then(Changes later) {
      Set<String> both = new HashSet<>(marks);
      later.marks.forEach(mark -> both.removeIf(old -> old.substring(1).equals(mark.substring(1))));
      both.addAll(later.marks);
      return new Changes(chi + later.chi, both, turnover || later.turnover);
    }
  }

  static Screen asking(String question, List<Link> links, String asks) {
    return new Screen(List.of(), List.of(), question, List.of(), links, asks, Changes.NONE);
  }

  Screen with(List<Link> others) {
    return new Screen(notes, orders, question, hints, others, asks, effects);
  }

  /** With what happened on the way to it. */
  Screen after(List<String> earlier, List<Order> first, Changes made) {
    List<String> said = Stream.concat(earlier.stream(), notes.stream()).distinct().toList();
    List<Order> given = Stream.concat(first.stream(), orders.stream()).toList();
    return new Screen(said, given, question, hints, links, asks, made.then(effects));
  }

  /** All that the player sees of it. */
  Screen face() {
    return with(links.stream().map(link -> link.to(Math.min(0, link.to()))).toList());
  }
}
