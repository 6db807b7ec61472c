package automa.tools.lines;

import automa.model.Names;

/**
 * The steps that a line can order. Each brings the conditions that make it legal, so that a line
 * never orders what cannot be done. In the DRL, # is the line's id.
 */
public enum LineStep {
  MOVE("move($target)", "", "canMove, !inMelee", "!touches($me), !walk.far"),
  MOVE_AWAY("moveAwayFrom($target)", "", "canMove, !inMelee", "!distance.far"),
  CHI_JUMP(
      "chiJump($target).paying($jump.chi())",
      "Settings($jump : chiJump)\nChi(current >= $jump.chi)",
      "rank memberOf $jump.ranks, !inMelee",
      "!touches($me), jump.within($jump.distance)"),
  SHOOT(
      "shoot($target).spending(Math.min($me.actionsLeft(), $most))",
      "Settings($shooting : shooting, $most : attack.maxActions)",
      "shooter, $shooting.fromMelee || !inMelee",
      "$shooting.intoMelee || !inMelee, distance.within($me.range), $me.sees(this)"),
  MELEE(
      "melee($target).spending(Math.min($me.actionsLeft(), $most))",
      "Settings($most : attack.maxActions)",
      "",
      "touches($me)"),
  LEAVE_MELEE(
      "leaveMelee($target)",
      "Settings($cost : whole(\"leaveMeleeActions\"))",
      "canMove, actionsLeft >= $cost",
      "touches($me)"),
  USE(
      "use($target).spending($cost)",
      "Settings($cost : features.useCost)\nnot Done(verb == \"use\")",
      "actionsLeft >= $cost",
      "touches($me), usesLeft > 0"),
  STAND_UP("standUp()", "", "prone", ""),
  FOCUS_CHI("focusChi()", "Chi(current < starting)", "", ""),
  FOCUS_DICE("focusDice()", "", "!focused", ""),
  WAIT("waitHere()", "", "", ""),
  OWN("step(\"#\")", "", "", ""),
  OWN_AT("step(\"#\", $target)", "", "", "");

  final String order;
  final String conditions;
  final String actor;
  final String target;

  LineStep(String order, String conditions, String actor, String target) {
    this.order = order;
    this.conditions = conditions;
    this.actor = actor;
    this.target = target;
  }

  /** Its words are the player's. */
  public boolean own() {
    return this == OWN || this == OWN_AT;
  }

  public boolean takes(Target kind) {
    return switch (this) {
      case SHOOT, MELEE, LEAVE_MELEE -> kind == Target.OPPONENT;
      case USE -> kind == Target.FEATURE;
      default -> kind != Target.NONE || !order.contains("$target");
    };
  }

  String verb(String id) {
    return own() ? id : Names.word(this);
  }
}
