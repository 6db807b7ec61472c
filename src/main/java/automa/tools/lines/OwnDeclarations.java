package automa.tools.lines;

import static java.util.Objects.requireNonNull;

import automa.drools.RuleText;
import automa.model.Names;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.RuleQuestion;
import automa.model.State;
import automa.store.Arguments;
import automa.store.YamlEdit;
import automa.view.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The states and questions in the house rules that the Rules screen can change and delete. */
public record OwnDeclarations(HouseEdit edit, Words words) {
  /** Its kind is state or question. */
  record Declared(String kind, String name, String text, String lasts) {}

  List<Declared> all() {
    List<Declared> all = new ArrayList<>();
    for (State state : edit.rules.game().states().values()) {
      String lasts =
          state.turns() > 0
              ? "" + state.turns()
              : state.untilActivation() ? "activation" : "cleared";
      if (state.counter().isEmpty() && LineForm.STATE_LASTS.containsKey(lasts)) {
        all.add(new Declared("state", state.name(), words.say("state." + state.name()), lasts));
      }
    }
    for (RuleQuestion question : edit.rules.game().questions().values()) {
      String text = words.say("question." + question.name(), "{0}");
      // The words of one that was written by hand may have the name anywhere.
      if (text.startsWith(LineForm.ABOUT)) {
        all.add(
            new Declared(
                "question",
                question.name(),
                text.substring(LineForm.ABOUT.length()),
                Names.word(question.lasts())));
      }
    }
    List<List<String>> written =
        all.isEmpty() ? List.of() : YamlEdit.values(edit.text(HouseEdit.GAME), HouseEdit.GAME);
    all.removeIf(
        each ->
            written.stream()
                .noneMatch(value -> Collections.indexOfSubList(value, path(each)) == 0));
    return all;
  }

  private static List<String> path(Declared declared) {
    return List.of(declared.kind() + "s", declared.name());
  }

  /** Gives one new words or a new duration, or deletes it. */
  public Phrase change(Arguments request) {
    Declared old = request.choice("declared", all(), each -> each.kind() + "." + each.name());
    String key = old.kind() + "." + old.name();
    if (request.flag("delete")) {
      List<RuleText> users =
          RuleText.in(edit.rules.written()).stream()
              .filter(
                  rule ->
                      LineDrl.read(rule).stream()
                          .flatMap(line -> line.clauses().stream())
                          .anyMatch(each -> each.values().contains(old.name())))
              .toList();
      if (!users.isEmpty()) {
        throw Refusal.of("editor.in-use", old.text(), users.stream().map(RuleText::name).toList());
      }
      edit.yaml(HouseEdit.GAME, YamlEdit.Last.KEYWORD, file -> file.remove(path(old)));
      edit.message(key, "");
      return Phrase.of("editor.did.delete", old.text());
    }
    boolean state = old.kind().equals("state");
    String text = LineForm.typed(request, old.kind(), LineForm.MOST_TEXT);
    String lasts =
        request.choice(
            "lasts",
            LineForm.durations(state ? Parameter.STATE : Parameter.QUESTION),
            word -> word);
    if (!lasts.equals(old.lasts()) && state) {
      edit.set(path(old), requireNonNull(LineForm.STATE_LASTS.get(lasts)));
    } else if (!lasts.equals(old.lasts())) {
      edit.set(List.of("questions", old.name(), "lasts"), lasts);
    }
    if (!text.equals(old.text())) {
      edit.message(key, (state ? "" : LineForm.ABOUT) + Phrase.literal(text));
    }
    return Phrase.of("editor.did.change", text);
  }
}
