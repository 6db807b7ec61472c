package automa.format;

import automa.model.Behaviour;
import automa.model.Figure;
import automa.model.Manifest;
import automa.model.Pack;
import automa.model.Point;
import automa.model.RuleSet;
import automa.model.Slot;
import automa.words.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the behaviours and memories of one table. */
record BehaviourReader(RuleSet rules, List<String> variants, Placement placement) {
  List<String> variantIds() {
    return variants.stream().map(Pack.Kind.VARIANTS::id).toList();
  }

  Behaviour read(Fields character, boolean automa, @Nullable Point at) {
    Value typed = character.get("behaviour");
    if (!automa && !typed.empty()) {
      typed.wrong(null, "memory.player");
      return Behaviour.BLANK;
    }
    Optional<String> behaviour =
        typed.oneOf(rules.names(Pack.Kind.BEHAVIOURS), "table.unknown-behaviour");
    if (behaviour.isEmpty() && !typed.absent()) {
      return Behaviour.BLANK;
    }
    Optional<String> id = behaviour.map(Pack.Kind.BEHAVIOURS::id);
    id.ifPresent(each -> checkMap(each, typed));
    Map<String, Slot> slots =
        rules.slots(Stream.concat(id.stream(), variantIds().stream()).toList(), Manifest::memory);
    Value memory = character.get("memory");
    if (memory.absent() && (slots.isEmpty() || !automa)) {
      return new Behaviour(behaviour.orElse(""), Map.of());
    }
    Set<String> idle =
        rules
            .slots(
                rules.names(Pack.Kind.VARIANTS).stream().map(Pack.Kind.VARIANTS::id).toList(),
                Manifest::memory)
            .keySet();
    return new Behaviour(
        behaviour.orElse(""), new MemoryReader(placement).read(memory, slots, idle, at, automa));
  }

  Map<String, Object> gangMemory(Value memory, List<Figure> characters) {
    List<String> used =
        Stream.concat(
                characters.stream()
                    .map(figure -> figure.behaviour().name())
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .sorted()
                    .map(Pack.Kind.BEHAVIOURS::id),
                variantIds().stream())
            .toList();
    return new MemoryReader(placement)
        .read(
            memory,
            rules.slots(used, Manifest::gangMemory),
            rules.slots(rules.packs().keySet(), Manifest::gangMemory).keySet(),
            null,
            true);
  }

  void checkMap(String pack, Value where) {
    if (placement.map() == null && rules.needsMap(List.of(pack))) {
      where.wrong(Phrase.of("mend.table-size"), "table.pack-needs-map", where.text().orElse(""));
    }
  }
}
