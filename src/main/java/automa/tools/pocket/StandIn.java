package automa.tools.pocket;

import automa.model.Names;
import automa.model.Piece;
import automa.model.Table;
import automa.view.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A piece that stands for real ones. Of the opponents, the friends and the features, the one with
 * the highest number stands for all the rest: those that the player has not yet picked out.
 */
record StandIn(Role role, int number) {
  static final int HIGHEST = 3;
  static final StandIn NEAREST = new StandIn(Role.OPPONENT, 0);

  /**
   * A name begins with a character that Unicode leaves to programs. It tells the stand-in, and puts
   * the one that was picked first ahead in a tie.
   */
  private static final char FIRST_TAG = 0xFDD0;

  private static final List<Role> ROLES = List.of(Role.values());
  private static final Pattern TAGS = Pattern.compile("[\\ufdd0-\\ufdef]");

  enum Role {
    OPPONENT,
    FRIEND,
    FEATURE,
    /** The nearest feature of one kind that the plain flow could use. */
    USABLE,
    /** One of as many extras as a rally takes. */
    EXTRA
  }

  static Optional<StandIn> of(String piece) {
    int tag = piece.isEmpty() ? -1 : piece.charAt(0) - FIRST_TAG;
    return tag < 0 || tag >= ROLES.size() * (HIGHEST + 1)
        ? Optional.empty()
        : Optional.of(new StandIn(ROLES.get(tag / (HIGHEST + 1)), tag % (HIGHEST + 1)));
  }

  /** Null for a real piece. */
  static @Nullable Role roleOf(String piece) {
    return of(piece).map(StandIn::role).orElse(null);
  }

  static Stream<String> on(Table table, Role role) {
    return table.pieces().map(Piece::name).filter(name -> roleOf(name) == role);
  }

  static boolean isTheRest(Table table, String piece) {
    StandIn one = of(piece).orElse(NEAREST);
    List<? extends Piece> alike =
        switch (one.role) {
          case OPPONENT -> table.player().characters();
          case FRIEND, EXTRA -> table.automa().characters();
          case FEATURE, USABLE -> table.features();
        };
    // This is asked of every fact that every pattern tests.
    for (Piece other : one.number > 0 ? alike : List.<Piece>of()) {
      int later = other.name().charAt(0) - piece.charAt(0);
      if (later > 0 && later <= HIGHEST - one.number) {
        return false;
      }
    }
    return one.number > 0;
  }

  /** As the player is to read it. */
  static String untagged(String text) {
    return TAGS.matcher(text).replaceAll("");
  }

  StandIn next() {
    return new StandIn(role, number + 1);
  }

  String name(Words words) {
    return called(words.say("pocket." + Names.word(role), number));
  }

  @SuppressWarnings("EnumOrdinal") // The tag is never stored.
  String called(String words) {
    return (char) (FIRST_TAG + role.ordinal() * (HIGHEST + 1) + number) + words;
  }
}
