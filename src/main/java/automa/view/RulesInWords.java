package automa.view;

import automa.drools.RuleText;
import automa.facts.AgendaGroup;
import java.util.List;

/** The rules in force with some packs on, as a player reads them. */
public interface RulesInWords {
  Words words();

  /** In the order that they are tried. */
  List<RuleText> inForce();

  /** Whether it is one of ours, as we wrote it. */
  boolean isShipped(RuleText rule);

  /** One group's heading and lines as a paragraph; empty if it has none. */
  String inBrief(AgendaGroup group);
}
