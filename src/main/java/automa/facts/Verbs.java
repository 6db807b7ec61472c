package automa.facts;

import java.util.List;

/** The steps that the planner knows how to apply. A rule may order any other verb too. */
public final class Verbs {
  public static final String STAND_UP = "stand-up";
  public static final String FOCUS_CHI = "focus-chi";
  public static final String FOCUS_DICE = "focus-dice";
  public static final String MOVE = "move";
  public static final String MOVE_AWAY = "move-away";
  public static final String CHI_JUMP = "chi-jump";
  public static final String USE = "use";
  public static final String SHOOT = "shoot";
  public static final String MELEE = "melee";
  public static final String LEAVE_MELEE = "leave-melee";
  public static final String FREE_ATTACK = "free-attack";
  public static final String PICK_UP = "pick-up";
  public static final String DROP = "drop";
  public static final String LEAVE_TABLE = "leave-table";
  public static final String TAKE_INSTEAD = "take-instead";
  public static final String TRAIT = "trait";
  public static final String RALLY = "rally";
  public static final String WAIT = "wait";
  public static final String MEASURE = "measure";
  public static final String ASK = "ask";

  public static final List<String> ALL =
      List.of(
          STAND_UP,
          FOCUS_CHI,
          FOCUS_DICE,
          MOVE,
          MOVE_AWAY,
          CHI_JUMP,
          USE,
          SHOOT,
          MELEE,
          LEAVE_MELEE,
          FREE_ATTACK,
          PICK_UP,
          DROP,
          LEAVE_TABLE,
          TAKE_INSTEAD,
          TRAIT,
          RALLY,
          WAIT,
          MEASURE,
          ASK);

  private Verbs() {}

  public static boolean isAttack(String verb) {
    return verb.equals(SHOOT) || verb.equals(MELEE);
  }

  public static boolean isTravel(String verb) {
    return verb.equals(MOVE) || verb.equals(MOVE_AWAY) || verb.equals(CHI_JUMP);
  }
}
