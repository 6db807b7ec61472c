package automa.tools.lines;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import automa.drools.RuleText;
import automa.engine.GameEvent;
import automa.engine.Why;
import automa.facts.Rules;
import automa.model.Figure;
import automa.model.Phrase;
import automa.model.Scale;
import automa.view.StepText;
import automa.view.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Walks the flow by its lines, as far as the one that gave a step. */
public record WhyInWords(Flow flow, GameEvent.Stepped made, Why why) {
  /** The number is empty for a line that is no part of the published flow. */
  public record Said(String number, String text, boolean chosen) {}

  public List<Said> lines() {
    Map<String, RuleText> inForce = new HashMap<>();
    flow.inForce().forEach(rule -> inForce.put(rule.name(), rule));
    Map<RuleText, String> failed = new LinkedHashMap<>();
    for (Rules.Miss miss : why.passedOver()) {
      Stream.ofNullable(inForce.get(miss.rule().name()))
          .forEach(rule -> failed.put(rule, miss.condition()));
    }
    RuleText chosen = inForce.get(made.step().rule());
    String number = chosen == null ? "" : PublishedLines.number(chosen);
    List<Said> lines = new ArrayList<>();
    for (List<RuleText> row : PublishedLines.rows(List.copyOf(failed.keySet()))) {
      String own = PublishedLines.number(row.get(0));
      Stream<Phrase> reasons =
          row.stream().flatMap(rule -> reason(rule, requireNonNull(failed.get(rule))).stream());
      Said said = new Said(own, words().say(reasons.distinct().toList()), false);
      boolean repeated = !lines.isEmpty() && lines.get(lines.size() - 1).equals(said);
      if (!said.text().isEmpty() && !repeated && (own.isEmpty() || !own.equals(number))) {
        lines.add(said);
      }
    }
    String reason = words().say(made.step().why());
    String order = words().say(StepText.of(made, words()));
    lines.add(
        new Said(
            number,
            words()
                .say(
                    "step.both",
                    reason.isEmpty() && chosen != null ? flow.label(chosen) : reason,
                    order)
                .strip(),
            true));
    return lines;
  }

  /** Our words for a failed condition stand only while its rule is as we wrote it. */
  private Optional<Phrase> reason(RuleText rule, String condition) {
    if (!flow.isShipped(rule)) {
      return Optional.of(Phrase.of("why.not-house", flow.label(rule)));
    }
    if (!rule.pack().isEmpty()) {
      String pack = requireNonNull(flow.numbers().rules().packs().get(rule.pack())).name();
      return Optional.of(Phrase.of("why.not-pack", words().sayOr("pack." + pack, pack)));
    }
    String test =
        condition.replaceFirst(" from .*", "").replace("!", "not ").replaceAll("\\W+", " ").strip();
    String key = "why." + PublishedLines.number(rule) + "." + test.replace(' ', '-');
    Figure actor = made.table().figure(made.activation().character());
    Scale scale = words().scale();
    return Optional.of(key)
        .filter(words()::knows)
        .map(
            known ->
                Phrase.of(
                    known,
                    scale.move(actor),
                    requireNonNullElse(actor.range(), ""),
                    flow.numbers().value("chiJump.distance"),
                    flow.numbers().value("throwing.range")));
  }

  private Words words() {
    return flow.words();
  }
}
