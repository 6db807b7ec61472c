package automa.app;

import automa.model.Language;
import automa.model.Names;
import automa.model.Units;
import automa.space.Question;
import automa.store.Json;
import automa.tools.diff.SituationText;
import automa.tools.simulate.Tally;
import automa.tools.test.Verdict;
import automa.tools.test.VerdictText;
import automa.view.Words;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A preview in words, for the Rules screen. */
record PreviewJson(Preview preview, Language language) {
  private static final int MOST_FAILURES = 20;

  /** The tests in this folder are listed even when they pass. */
  ObjectNode tree(Path corrections) {
    Words words = words(Units.CM);
    // Progress is read first, so that nothing is missing from a preview which shows as finished.
    Preview.Progress progress = preview.progress;
    boolean stopped = preview.stopped;
    boolean idle = progress.stage() == Preview.Stage.IDLE;
    ObjectNode json = Json.object().put("stopped", stopped);
    if (!idle) {
      json.putObject("progress")
          .put("label", words.say("preview.stage." + Names.word(progress.stage())))
          .put("done", progress.done())
          .put("whole", progress.whole());
    }
    preview.troubles.stream().map(words::say).forEach(json.putArray("troubles")::add);
    Preview.Differences differences = preview.differences;
    ArrayNode situations = json.putArray("situations");
    if (differences != null) {
      int kinds = differences.examples().size();
      String same = words.say("preview.same", differences.activations());
      json.put("differences", kinds == 0 ? same : words.say("preview.differ", kinds));
      SituationText text =
          new SituationText(preview.before.planner(), preview.after.planner(), language);
      differences.examples().forEach(found -> situations.add(Json.tree(text.of(found))));
    }
    tests(json, corrections, idle && !stopped);
    Stream.ofNullable(preview.winRates)
        .flatMap(rates -> winRates(rates, words))
        .forEach(json.putArray("winRates")::add);
    return json;
  }

  private void tests(ObjectNode json, Path corrections, boolean finished) {
    List<Preview.TestResult> tests = List.copyOf(preview.tests);
    List<Preview.TestResult> failures = new ArrayList<>();
    ArrayNode kept = json.putArray("corrections");
    for (Preview.TestResult test : tests) {
      if (corrections.equals(test.file().getParent())) {
        kept.add(test(test));
      } else if (!test.passed()) {
        failures.add(test);
      }
    }
    failures.sort(Comparator.comparing(test -> !test.passedBefore()));
    failures.stream().limit(MOST_FAILURES).map(this::test).forEach(json.putArray("failures")::add);
    json.put("unlisted", Math.max(0, failures.size() - MOST_FAILURES));
    long passed = tests.stream().filter(Preview.TestResult::passed).count();
    long broken = tests.stream().filter(Preview.TestResult::passedBefore).count();
    if (!tests.isEmpty() || finished) {
      String key = tests.isEmpty() ? "preview.no-tests" : "preview.tests";
      json.put("tests", words(Units.CM).say(key, passed, tests.size() - passed, broken));
    }
  }

  private ObjectNode test(Preview.TestResult test) {
    Verdict verdict = test.verdict();
    Words words = words(verdict == null ? Units.CM : verdict.scenario().table().units());
    String file = String.valueOf(test.file().getFileName());
    ObjectNode json = Json.object().put("file", file);
    json.put("name", test.name().isEmpty() ? file : Words.plain(test.name()));
    json.put("passed", test.passed()).put("passedBefore", test.passedBefore());
    ArrayNode lines = json.putArray("lines");
    test.faults().stream().limit(MOST_FAILURES).map(words::say).forEach(lines::add);
    if (verdict != null && !verdict.passed()) {
      VerdictText.of(verdict, words).forEach(lines::add);
      Question asked = verdict.asked();
      if (asked != null) {
        ArrayNode answers = json.put("question", words.say(asked.text())).putArray("answers");
        for (Question.Answer answer : asked.answers()) {
          String row = words.say(answer.row());
          String label = words.say(answer.label());
          answers.add(row.isEmpty() ? label : words.say("log.step", row, label));
        }
      }
    }
    return json;
  }

  private static Stream<String> winRates(Preview.WinRates rates, Words words) {
    Tally.Rate before = Tally.Rate.of(rates.before(), rates.games());
    Tally.Rate now = Tally.Rate.of(rates.now(), rates.games());
    // Newcombe's interval for a difference, from the two Wilson intervals.
    double gain = now.rate() - before.rate();
    boolean up = gain > Math.hypot(now.rate() - now.low(), before.high() - before.rate());
    boolean down = -gain > Math.hypot(now.high() - now.rate(), before.rate() - before.low());
    return Stream.of(
            words.say("preview.rates", before.rate(), now.rate()),
            words.say(up ? "preview.stronger" : down ? "preview.weaker" : "preview.level"),
            words.say("preview.games", rates.games(), rates.table().name()),
            words.restsOnAssumptions() ? words.say("preview.assumed") : "")
        .filter(line -> !line.isEmpty());
  }

  private Words words(Units units) {
    return preview.after.words(language, units);
  }
}
