package automa.format;

import automa.model.Change;
import automa.model.Figure;
import automa.model.Limits;
import automa.model.Manifest;
import automa.model.Mark;
import automa.model.RuleSet;
import automa.model.State;
import automa.model.Table;
import automa.words.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the states and answers on one table's pieces, as the changes that put them there. */
record MarkerReader(RuleSet rules, Table table) {
  Table read(Map<String, Fields> pieces) {
    List<Change> changes = new ArrayList<>();
    pieces.forEach(
        (name, fields) -> {
          table
              .find(name)
              .ifPresent(
                  figure ->
                      states(figure, fields.get("states"))
                          .forEach((state, turns) -> changes.add(change(figure, state, turns))));
          if (!fields.get("answers").empty()) {
            Set<String> questions = rules.known(List.of(), Manifest::questions).keySet();
            Fields answers = Fields.of(fields.get("answers"), List.copyOf(questions));
            questions.forEach(
                question ->
                    answers
                        .get(question)
                        .flag()
                        .ifPresent(
                            answer -> changes.add(new Change.SetAnswer(name, question, answer))));
          }
        });
    Table marked = table;
    for (Change change : changes) {
      marked = change.applyTo(marked).with(table.observations());
    }
    return marked;
  }

  /** Each state that is named, with its turns left if those are given. */
  Map<String, Optional<Integer>> states(Figure figure, Value given) {
    Map<String, Optional<Integer>> states = new LinkedHashMap<>();
    for (Value item : given.isMapping() ? List.of(given) : given.words()) {
      if (!item.isMapping()) {
        name(figure, item).ifPresent(name -> states.put(name, Optional.empty()));
        continue;
      }
      for (Value entry : Fields.entries(item, key -> true)) {
        boolean counted =
            entry.text().map(Names::narrow).filter(text -> !text.matches("\\p{L}+")).isPresent();
        Optional<Integer> turns = counted ? entry.whole(0, Limits.TURNS) : Optional.empty();
        boolean had = counted ? turns.orElse(0) > 0 : entry.flag().orElse(true);
        name(figure, entry.saying(entry.label()))
            .filter(any -> had)
            .ifPresent(name -> states.put(name, turns));
      }
    }
    return states;
  }

  private Optional<String> name(Figure figure, Value typed) {
    List<String> names = new ArrayList<>(rules.states(table, figure).keySet());
    Stream.of(Mark.PRONE, Mark.HOLDING, Mark.FOCUSED).map(Names::word).forEach(names::add);
    return typed.oneOf(names, "table.unknown-state");
  }

  private Change change(Figure figure, String name, Optional<Integer> turns) {
    State state = rules.states(table, figure).get(name);
    return state != null && turns.isPresent()
        ? state.on(figure.name(), turns.get())
        : rules.change(table, figure, name, true).orElseThrow();
  }
}
