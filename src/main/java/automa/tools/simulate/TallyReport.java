package automa.tools.simulate;

import automa.model.Figure;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Side;
import automa.model.State;
import automa.store.PlainJson;
import automa.view.PlanText;
import automa.view.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A simulation's result, as text and as JSON. */
public record TallyReport(Tally tally, Words words) {
  public Map<String, Object> json() {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("format", 1);
    json.put("games", tally.games());
    json.put("draws", tally.draws());
    json.put("endings", tally.endings());
    json.put("activations", tally.activations());
    json.put("turns", PlainJson.number(tally.turnsAGame()));
    json.put("assumed", words.restsOnAssumptions());
    Side.GANGS.forEach(side -> json.put(Names.word(side), json(side)));
    return json;
  }

  private Map<String, Object> json(Side side) {
    Tally.Rate rate = tally.rate(side);
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("wins", tally.wins(side));
    json.put("rate", PlainJson.number(rate.rate()));
    json.put("low", PlainJson.number(rate.low()));
    json.put("high", PlainJson.number(rate.high()));
    json.put("strength", tally.strength(side).stream().map(PlainJson::number).toList());
    List<Object> characters = new ArrayList<>();
    for (Figure figure : tally.figures(side)) {
      Tally.Damage sum = tally.damage(figure.name());
      characters.add(
          new TreeMap<>(
              Map.of(
                  "name", figure.name(), "dealt", sum.dealt, "taken", sum.taken, "out", sum.out)));
    }
    json.put("characters", characters);
    return json;
  }

  public List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(title(), ""));
    lines.addAll(List.of(wins(Side.AUTOMA), wins(Side.PLAYER), draws(), verdict()));
    if (!tally.table().mission().plot().name().isEmpty()) {
      List<Phrase> endings = new ArrayList<>();
      tally.endings().forEach((name, games) -> endings.add(Phrase.of("log.step", name, games)));
      lines.add(words.say("simulate.endings", endings));
    }
    double activations = tally.aGame(tally.activations());
    lines.add(words.say("simulate.length", tally.turnsAGame(), tally.longest(), activations));
    for (Side side : Side.GANGS) {
      lines.add("");
      lines.addAll(damage(side));
    }
    lines.add("");
    lines.add(words.say("simulate.key"));
    List<String> unarmed =
        tally
            .table()
            .figures()
            .filter(figure -> figure.find(Figure.COMBAT) == null && !figure.has(State.OUT))
            .map(Figure::name)
            .toList();
    if (!unarmed.isEmpty()) {
      lines.add(words.say("simulate.no-combat", unarmed));
    }
    if (words.restsOnAssumptions()) {
      lines.add(words.say("simulate.assumed"));
    }
    return lines;
  }

  String title() {
    String name = tally.table().name();
    return words.say(name.isEmpty() ? "simulate.games" : "simulate.games-of", tally.games(), name);
  }

  String name(Side side) {
    String own = tally.table().gang(side).name();
    Phrase role = Phrase.of("simulate.side." + Names.word(side));
    return words.say(own.isEmpty() ? role : Phrase.of("simulate.named", role, own));
  }

  private String verdict() {
    for (Side side : Side.GANGS) {
      Tally.Rate ofDecided = Tally.Rate.of(tally.wins(side), tally.games() - tally.draws());
      if (ofDecided.low() > 0.5) {
        return words.say("simulate.ahead", name(side), ofDecided.rate());
      }
    }
    return words.say(tally.draws() == tally.games() ? "simulate.undecided" : "simulate.even");
  }

  private List<String> damage(Side side) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        List.of(
            name(side),
            words.say("simulate.dealt"),
            words.say("simulate.taken"),
            words.say("simulate.out")));
    for (Figure figure : tally.figures(side)) {
      Tally.Damage damage = tally.damage(figure.name());
      rows.add(
          List.of(
              "  " + Words.plain(figure.name()),
              String.format(Locale.ROOT, "%.2f", tally.aGame(damage.dealt)),
              String.format(Locale.ROOT, "%.2f", tally.aGame(damage.taken)),
              Math.round(100 * tally.aGame(damage.out)) + "%"));
    }
    int first = rows.stream().mapToInt(row -> PlanText.width(row.get(0))).max().orElseThrow();
    Stream<String> cells = rows.stream().flatMap(row -> row.stream().skip(1));
    int others = 2 + cells.mapToInt(PlanText::width).max().orElseThrow();
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      Stream<String> numbers = row.stream().skip(1).map(cell -> room(cell, others) + cell);
      lines.add(row.get(0) + room(row.get(0), first) + numbers.collect(Collectors.joining()));
    }
    return lines;
  }

  private static String room(String cell, int width) {
    return " ".repeat(width - PlanText.width(cell));
  }

  String wins(Side side) {
    Tally.Rate rate = tally.rate(side);
    return words.say(
        "simulate.wins", name(side), rate.rate(), rate.low(), rate.high(), tally.wins(side));
  }

  String draws() {
    return words.say("simulate.draws", tally.aGame(tally.draws()), tally.draws());
  }
}
