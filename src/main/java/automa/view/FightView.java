package automa.view;

import automa.engine.FightTotals;
import automa.engine.GameEvent;
import automa.engine.Modifier;
import automa.model.Figure;
import automa.model.Odds;
import automa.model.Phrase;
import automa.store.PlainJson;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A fight's totals and odds, as words and as JSON. */
public record FightView(FightTotals totals, Words words) {
  static String signed(int number) {
    return (number < 0 ? "−" : "+") + Math.abs(number);
  }

  /** The dice, and what came of them. */
  static List<Phrase> rolled(GameEvent.Fought fought) {
    FightTotals totals = fought.totals();
    Phrase attack = sum(totals, totals.attacker(), fought.faces().get(0));
    Phrase defence = sum(totals, totals.defender(), fought.faces().get(1));
    Phrase sums = Phrase.of("fight.rolled", attack, defence);
    String effect = fought.effect();
    String key = effect == null ? "fight.no-effect" : "fight.effect";
    Phrase done = effect == null ? Phrase.NONE : Phrase.of("effect." + effect);
    int margin = Math.abs(fought.margin());
    Phrase result = Phrase.of(key, fought.winner().name(), margin, fought.loser().name(), done);
    return List.of(sums, margin == 0 ? Phrase.of("fight.tie") : result);
  }

  private static Phrase sum(FightTotals totals, Figure fighter, int face) {
    int total = totals.total(fighter);
    return Phrase.of("fight.sum", fighter.name(), face, signed(total), face + total);
  }

  /** As decide --odds --json gives it. */
  Map<String, Object> json() {
    Odds odds = totals.odds();
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("attack", odds.attack());
    json.put("defence", odds.defence());
    json.put("win", PlainJson.number(odds.win()));
    json.put("tie", PlainJson.number(odds.tie()));
    json.put("lose", PlainJson.number(odds.lose()));
    json.put("modifiers", totals.modifiers().stream().map(this::json).toList());
    if (!totals.unsure().isEmpty()) {
      json.put("unsure", totals.unsure().stream().distinct().map(this::json).toList());
    }
    json.put("assumed", words.fightsAreAssumed());
    return json;
  }

  /** The same for a scene, with the words to show. */
  Scene.Sums sums(boolean shot) {
    Scene.Fighter attacker = side(totals.attacker(), shot ? "fight.shoots" : "fight.attacks");
    Scene.Fighter defender = side(totals.defender(), "fight.defends");
    String assumed = words.fightsAreAssumed() ? words.say("fight.assumed") : "";
    return new Scene.Sums(List.of(attacker, defender), odds(), assumed, json());
  }

  private Scene.Fighter side(Figure fighter, String role) {
    return new Scene.Fighter(
        fighter.name(), words.say(role), signed(totals.total(fighter)), parts(fighter));
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (Scene.Fighter side : sums(false).sides()) {
      lines.add(words.say("fight.total", side.name(), side.total(), side.parts()));
    }
    lines.add(odds());
    List<Phrase> unsure =
        totals.unsure().stream()
            .distinct()
            .map(each -> Phrase.of("fight.switch", each.on(), signed(each.by()), each.reason()))
            .toList();
    if (!unsure.isEmpty()) {
      lines.add(words.say("fight.left-out", unsure));
    }
    return lines;
  }

  private String odds() {
    Odds odds = totals.odds();
    return words.say("fight.odds", totals.attacker().name(), odds.win(), odds.tie(), odds.lose());
  }

  private List<String> parts(Figure fighter) {
    String combat = fighter.find(Figure.COMBAT) == null ? "fight.no-combat" : "fight.combat";
    List<String> parts = new ArrayList<>(List.of(words.say(combat, fighter.combat())));
    totals.modifiers().stream()
        .filter(each -> each.on().equals(fighter.name()))
        .forEach(each -> parts.add(signed(each.by()) + " " + words.say(each.reason())));
    return parts;
  }

  private Map<String, Object> json(Modifier modifier) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("on", modifier.on());
    json.put("by", modifier.by());
    json.put("rule", modifier.rule());
    json.put("text", words.say(modifier.reason()));
    return json;
  }
}
