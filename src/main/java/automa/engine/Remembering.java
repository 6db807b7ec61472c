package automa.engine;

import automa.facts.Note;
import automa.model.Behaviour;
import automa.model.Figure;
import automa.model.Length;
import automa.model.Scale;
import automa.model.Slot;
import automa.model.Table;
import automa.rulebook.Answer;
import automa.rulebook.Rulebook;
import automa.words.Names;
import automa.words.Refusal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes what rules have noted into a table's memory, or refuses what no manifest allows. */
record Remembering(Rulebook rulebook, Scale scale) {
  Table apply(Table table, List<Answer.FromRule<Note>> notes) {
    Table after = table;
    for (Answer.FromRule<Note> said : notes) {
      after = apply(after, said.what(), said.rule());
    }
    return after;
  }

  private Table apply(Table table, Note note, String rule) {
    Figure owner = note.owner().isEmpty() ? null : table.figure(note.owner());
    Map<String, Slot> slots = rulebook.rules().slots(table, owner);
    Slot slot = slots.get(note.key());
    if (slot == null) {
      throw new Refusal(
          rulebook
              .blame(rule, "rules.unknown-memory", note.key())
              .mendedBy(Names.mend(note.key(), slots.keySet())));
    }
    Object value =
        note.value() instanceof Length length ? Length.of(scale.of(length)) : note.value();
    if (!slot.takes(value)) {
      throw new Refusal(
          rulebook
              .blame(rule, "rules.bad-memory", note.key(), String.valueOf(value))
              .mendedBy(
                  slot.choices().isEmpty()
                      ? null
                      : Names.mend(String.valueOf(value), slot.choices())));
    }
    Map<String, Object> memory =
        new LinkedHashMap<>(owner == null ? table.automa().memory() : owner.behaviour().memory());
    memory.put(note.key(), value);
    return owner == null
        ? table.withAutoma(table.automa().withMemory(memory))
        : table.with(owner.with(new Behaviour(owner.behaviour().name(), memory)));
  }
}
