package automa.model;

import java.util.Map;
import java.util.Set;

/**
 * Which numbers have not been checked against the rulebook.
 *
 * @param pages of the built-in settings that are assumed, by key; a declared one says so itself
 * @param confirmed the keys of those that the player has checked
 */
public record Assumptions(Map<String, String> pages, Set<String> confirmed) {

  public boolean include(String key) {
    return pages.containsKey(key) && !confirmed.contains(key);
  }

  public boolean include(Setting setting) {
    return setting.standing() == Setting.Standing.ASSUMED
        && !confirmed.contains(setting.slot().key());
  }
}
