package automa.app;

import static java.util.Objects.requireNonNull;

import automa.drools.RuleCheck;
import automa.engine.GameEvent;
import automa.facts.Verbs;
import automa.model.Feature;
import automa.model.Figure;
import automa.model.Language;
import automa.model.Phrase;
import automa.model.Refusal;
import automa.model.RuleSet;
import automa.model.Table;
import automa.model.Trait;
import automa.store.Arguments;
import automa.store.Json;
import automa.store.Recording;
import automa.store.Scenario;
import automa.store.TableWriter;
import automa.store.YamlEdit;
import automa.tools.lines.HouseEdit;
import automa.tools.test.OpenQuestion;
import automa.view.StepText;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * "That was wrong": the steps that could have been ordered in place of one, and the test that says
 * so.
 */
record Correction(Snapshot snapshot, GameEvent.Stepped wrong) {
  private static final String NOTHING = "nothing";

  /** By verb, its targets; none for a verb that has none. */
  private Map<String, List<String>> choices() {
    Table table = wrong.table();
    Figure actor = table.figure(wrong.activation().character());
    List<String> foes = table.opponentsOf(actor.name()).stream().map(Figure::name).toList();
    List<String> features = table.featuresInPlay().stream().map(Feature::name).toList();
    List<String> anything = new ArrayList<>(foes);
    anything.addAll(features);
    Stream.of(table.automa(), table.neutrals())
        .flatMap(gang -> gang.inPlay().stream())
        .map(Figure::name)
        .filter(name -> !foes.contains(name))
        .forEach(anything::add);
    anything.removeIf(actor.name()::equals);
    Map<String, List<String>> choices = new LinkedHashMap<>();
    List.of(Verbs.MOVE, Verbs.MOVE_AWAY, Verbs.CHI_JUMP, Verbs.PICK_UP)
        .forEach(verb -> choices.put(verb, anything));
    List.of(Verbs.SHOOT, Verbs.MELEE, Verbs.LEAVE_MELEE).forEach(verb -> choices.put(verb, foes));
    choices.put(Verbs.USE, features);
    choices.put(
        Verbs.TRAIT,
        actor.traits().stream().filter(trait -> trait.when() != null).map(Trait::name).toList());
    choices.values().removeIf(List::isEmpty);
    List<RuleSet.Drl> files =
        snapshot.automa().rules().files().stream()
            .filter(file -> file.pack().isEmpty() || table.packs(actor).contains(file.pack()))
            .toList();
    Stream.of(
            Stream.of(
                Verbs.STAND_UP,
                Verbs.FOCUS_CHI,
                Verbs.FOCUS_DICE,
                Verbs.RALLY,
                Verbs.DROP,
                Verbs.LEAVE_TABLE,
                Verbs.WAIT),
            RuleCheck.firstArguments(files, "orders.step").stream()
                .filter(verb -> verb.matches("\\S+")),
            Stream.of(NOTHING))
        .flatMap(each -> each)
        .forEach(verb -> choices.putIfAbsent(verb, List.of()));
    return choices;
  }

  ObjectNode tree(Language language) {
    ObjectNode json = Json.object();
    for (Map.Entry<String, List<String>> choice : choices().entrySet()) {
      ObjectNode step = json.withArrayProperty("steps").addObject().put("name", choice.getKey());
      step.put("label", label(choice.getKey(), snapshot.words(language)));
      choice.getValue().forEach(step.putArray("targets")::add);
    }
    return json;
  }

  private static String label(String verb, Words words) {
    return words.sayOr(
        "line.verb." + verb,
        words.knows("step." + verb) ? words.say("step." + verb, "…", 1) : verb);
  }

  Phrase keep(HouseEdit edit, Arguments request, Language language) {
    String verb = request.choice("verb", List.copyOf(choices().keySet()), name -> name);
    List<String> targets = requireNonNull(choices().get(verb));
    String target = targets.isEmpty() ? "" : request.choice("target", targets, name -> name);
    if (wrong.step().is(verb) && (target.isEmpty() || wrong.step().target().equals(target))) {
      throw Refusal.of("correction.same");
    }
    String right = (verb + " " + target).strip();
    String actor = wrong.activation().character();
    Words words = snapshot.words(language);
    String key = target.isEmpty() ? "correction.name" : "correction.name-target";
    String name = words.say(key, actor, label(verb, words), target);
    int turn = snapshot.entry().state().turn().number();
    String notes = words.say("correction.notes", turn, StepText.of(wrong, words));
    ObjectNode test =
        Recording.correcting(snapshot.automa().rules(), wrong, verb.equals(NOTHING) ? "" : right);
    String text = TableWriter.yaml(test.put("name", name).put("notes", notes));
    Predicate<String> free = id -> !edit.exists(HouseEdit.CORRECTIONS + id + ".yaml");
    String file = HouseEdit.freeId(actor + " " + right, "test", free) + ".yaml";
    snapshot.automa().tables().read(text, file);
    edit.write(HouseEdit.CORRECTIONS + file, text);
    return Phrase.of("editor.did.add", name);
  }

  /** Gives a kept test the answer to a question that its game never asked. */
  static Phrase answer(HouseEdit edit, Arguments request, Automa automa) {
    String name = request.choice("file", edit.corrections(), each -> each);
    String file = HouseEdit.CORRECTIONS + name;
    List<Scenario> tests = automa.tables().read(edit.text(file), name);
    Optional<OpenQuestion> asked =
        tests.stream().findFirst().flatMap(test -> OpenQuestion.of(automa.planner(), test));
    OpenQuestion open = asked.orElseThrow(() -> Refusal.of("editor.stale"));
    int index = request.whole("answer", 0, open.question().answers().size() - 1);
    ObjectNode before = TableWriter.tree(open.table());
    ObjectNode after = TableWriter.tree(open.answered(index));
    before
        .propertyStream()
        .map(Map.Entry::getKey)
        .filter(key -> !after.has(key))
        .forEach(key -> edit.yaml(file, YamlEdit.Last.KEYWORD, yaml -> yaml.remove(List.of(key))));
    after.forEachEntry(
        (key, value) -> {
          if (!value.equals(before.get(key))) {
            String block = "\n" + TableWriter.yaml(value).indent(2).stripTrailing();
            edit.yaml(file, YamlEdit.Last.KEYWORD, yaml -> yaml.set(List.of(key), block));
          }
        });
    return Phrase.of("editor.did.change", tests.get(0).table().name());
  }
}
