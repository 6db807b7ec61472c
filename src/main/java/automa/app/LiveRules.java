package automa.app;

import automa.drools.RuleCache;
import automa.model.Mistake;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.store.RulesFolder;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The rules as last saved. A broken edit leaves the last good ones in force. */
public final class LiveRules {
  private final Supplier<RulesFolder> folder;
  private final RuleCache cache;
  private volatile Automa automa;
  private volatile List<Mistake> mistakes;
  private volatile List<Mistake> strays = List.of();

  public LiveRules(Supplier<RulesFolder> folder, RuleCache cache) {
    this.folder = folder;
    this.cache = cache;
    RulesFolder.Inspection found = folder.get().inspect();
    mistakes = found.mistakes();
    // A game may have been saved with sticks out of order. It opens, and they are shown as wrong.
    if (!mistakes.stream().allMatch(each -> each.cause().key().equals("settings.stick-order"))) {
      throw new Refusal(mistakes);
    }
    automa = new Automa(found.rules(), cache).compiled(Set.of());
  }

  RulesFolder folder() {
    return folder.get();
  }

  /** Refuses rules that could not be played with these packs. */
  void tryOut(RulesFolder other, Set<String> packs) {
    load(other.read(), packs);
  }

  public Automa automa() {
    return automa;
  }

  /** What is wrong with the files as they stand. */
  public List<Mistake> mistakes() {
    return mistakes;
  }

  /** The files that the last reload passed over, though they look like part of the rules. */
  public List<Mistake> strays() {
    return strays;
  }

  /** Reads the files again, and tries them with the packs that are being played with. */
  public synchronized void reload(Set<String> packs) {
    try {
      RulesFolder.Inspection found = folder.get().inspect();
      strays = found.strays().get();
      automa = load(found.sound(), packs);
      mistakes = List.of();
    } catch (Refusal broken) {
      mistakes = broken.mistakes();
    }
  }

  private Automa load(RuleSet rules, Set<String> packs) {
    for (String pack : packs) {
      if (!rules.packs().containsKey(pack)) {
        throw Refusal.of("rules.pack-gone", pack);
      }
    }
    return (rules.equals(automa.rules()) ? automa : new Automa(rules, cache)).compiled(packs);
  }
}
