package automa.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import automa.engine.Deed;
import automa.engine.Need;
import automa.engine.Prompt;
import automa.facts.Verbs;
import automa.model.Figure;
import automa.model.Gang;
import automa.model.Layout;
import automa.model.Phrase;
import automa.model.Piece;
import automa.model.RuleSet;
import automa.model.Side;
import automa.model.State;
import automa.model.Table;
import automa.store.SavedGame;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Tells a saved game as a story. */
public record RecapWriter(List<SavedGame.Entry> course, RuleSet rules, Words words) {
  private static final int LINES_A_TURN = 6;

  /** The prompt is that of the last entry. */
  public Recap recap(Prompt last) {
    Map<Integer, List<Integer>> byTurn = new TreeMap<>();
    for (int at = 1; at < course.size(); at++) {
      byTurn.computeIfAbsent(turnOf(at), unused -> new ArrayList<>()).add(at);
    }
    List<Recap.Turn> turns = new ArrayList<>();
    byTurn.forEach((number, entries) -> turns.add(turn(number, entries)));
    Need.GameOver over = last.need() instanceof Need.GameOver ended ? ended : null;
    Table first = table(0);
    List<String> briefing = new ArrayList<>();
    Briefing.of(first, rules, words).ifPresent(told -> briefing.addAll(told.opening()));
    return new Recap(
        first.name().isEmpty() ? words.say("recap.title") : first.name(),
        briefing,
        turns,
        over == null ? words.say("recap.unfinished") : words.say(SceneWriter.question(last)),
        over == null || over.winner() == null ? "" : turningPoint(byTurn, over.winner()),
        Side.GANGS.stream().map(this::cast).toList());
  }

  private Table table(int at) {
    return course.get(at).state().table();
  }

  /** The turn in which the input was given that led to an entry. */
  private int turnOf(int at) {
    return course.get(at - 1).state().turn().number();
  }

  private List<Happening> happenings(List<Integer> entries) {
    return entries.stream()
        .flatMap(at -> Happening.between(table(at - 1), table(at), course.get(at).deeds()).stream())
        .toList();
  }

  private Recap.Turn turn(int number, List<Integer> entries) {
    List<Happening> all = happenings(entries);
    List<Happening> chief =
        all.stream()
            .sorted(Comparator.comparingInt(each -> -each.weight()))
            .limit(LINES_A_TURN)
            .toList();
    List<String> lines =
        new ArrayList<>(
            all.stream()
                .filter(chief::contains)
                .map(each -> words.say(each.words()))
                .distinct()
                .toList());
    if (lines.isEmpty()) {
      boolean fought =
          entries.stream()
              .flatMap(at -> course.get(at).deeds().stream())
              .anyMatch(deed -> deed.won() || Verbs.isAttack(deed.what()));
      lines.add(words.say(fought ? "recap.blows" : "recap.quiet"));
    }
    Table end = table(entries.get(entries.size() - 1));
    String map = "";
    if (end.layout() instanceof Layout.Mapped) {
      String svg = new Picture(end.withName(""), words).since(table(entries.get(0) - 1)).svg();
      map = "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8));
    }
    return new Recap.Turn(words.say("page.turn", number), lines, map);
  }

  /** The weightiest thing of the turn that went most the winner's way. */
  private String turningPoint(Map<Integer, List<Integer>> byTurn, Side winner) {
    String best = "";
    int most = 0;
    for (Map.Entry<Integer, List<Integer>> turn : byTurn.entrySet()) {
      List<Happening> all = happenings(turn.getValue());
      int swing =
          all.stream()
              .mapToInt(
                  each ->
                      each.favours() == winner
                          ? each.weight()
                          : each.favours() == winner.other() ? -each.weight() : 0)
              .sum();
      if (swing > most) {
        most = swing;
        Happening chief =
            all.stream()
                .filter(each -> each.favours() == winner)
                .max(Comparator.comparingInt(Happening::weight))
                .orElseThrow();
        best = words.say("recap.turning-point", turn.getKey(), chief.words());
      }
    }
    return best.isEmpty() ? words.say("recap.no-turning-point") : best;
  }

  private Recap.Cast cast(Side side) {
    Gang gang = table(course.size() - 1).gang(side);
    String name =
        gang.name().isEmpty()
            ? words.say(side == Side.AUTOMA ? "page.enemy-gang" : "page.your-gang")
            : gang.name();
    return new Recap.Cast(
        name,
        gang.characters().stream()
            .map(figure -> words.say("log.step", figure.name(), part(figure)))
            .toList());
  }

  /** What one figure did, and how it ended. */
  private List<Phrase> part(Figure figure) {
    String name = figure.name();
    Set<String> felled = new LinkedHashSet<>();
    Set<String> carried = new LinkedHashSet<>();
    long won = 0;
    Phrase fate =
        Phrase.of(
            figure.has(State.RESERVE)
                ? "recap.fate.reserve"
                : figure.inPlay()
                    ? "recap.fate.standing"
                    : figure.has(State.OUT) ? "state.out" : "recap.fate.gone");
    for (int at = 1; at < course.size(); at++) {
      List<Deed> deeds = course.get(at).deeds();
      won += deeds.stream().filter(deed -> deed.won() && deed.character().equals(name)).count();
      table(at)
          .find(name)
          .map(then -> then.get(Figure.CARRYING))
          .filter(load -> !load.isEmpty())
          .ifPresent(carried::add);
      for (Piece piece : table(at).pieces().toList()) {
        if (piece.has(State.OUT) && table(at - 1).inPlay(piece.name())) {
          felled.addAll(
              Happening.culprit(piece, deeds).equals(name) ? List.of(piece.name()) : List.of());
          fate =
              piece.name().equals(name) && figure.has(State.OUT)
                  ? Phrase.of("recap.fate.out", turnOf(at))
                  : fate;
        }
      }
    }
    List<Phrase> part = new ArrayList<>();
    if (won > 0) {
      part.add(Phrase.of("recap.won", won));
    }
    if (!felled.isEmpty()) {
      part.add(Phrase.of("recap.felled", String.join(words.say("recap.and"), felled)));
    }
    carried.forEach(load -> part.add(Phrase.of("recap.carried", load)));
    part.add(fate);
    return part;
  }
}
